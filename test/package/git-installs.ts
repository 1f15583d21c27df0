/** Installing from a git URL fetches and builds everything again, so only CI does it. */
export const runsGitInstalls = process.env.CI === "true";
