import { testAgreement } from "../support/agreement.ts";

const SHORT = { seconds: 6 };

testAgreement("consistency/concurrent", ["delete-then-db", "rw-lock"], SHORT);
testAgreement("consistency/write-fails", ["db-then-delete", "retry-queue"], SHORT);
testAgreement("consistency/replica-lag", ["read-primary"], SHORT);
testAgreement("consistency/reordered-messages", ["binlog", "versioned"], SHORT);
