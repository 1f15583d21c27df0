// The commands about connections and the server. An entry here replaces one of the same name.

/** Arguments that also get cut short, extended and spoiled. */
export const SESSION_SPOILABLE = {};

/** Arguments that are sent unspoiled. */
export const SESSION_EXACT = {};

/** By command, what to keep of a reply that the two servers need not share in full. */
export const SESSION_LOOSEN = {};

/** Commands that have a test of their own instead. */
export const SESSION_TESTED_APART = ["quit"];
