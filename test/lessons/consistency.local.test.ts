import { testAgreement } from "../support/agreement.ts";

const SHORT = { seconds: 12 };

testAgreement("consistency/concurrent", ["db-then-delete", "rw-lock"], SHORT);
testAgreement("consistency/write-fails", ["db-then-delete", "retry-queue"], SHORT);
testAgreement("consistency/replica-lag", ["read-primary"], SHORT);
testAgreement("consistency/reordered-messages", ["binlog", "versioned"], SHORT);
