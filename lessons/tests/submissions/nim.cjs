// The task nim, by rewriting the innermost fork as a stalk until none is left.
const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n");

const stalk = (_, branches) =>
  "v".repeat(branches.split(";").reduce((sum, branch) => sum ^ branch.length, 0));

for (const line of lines) {
  let text = `(${line.replaceAll(" + ", ";")})`;
  while (text.includes("(")) {
    text = text.replace(/\(([v;]*)\)/, stalk);
  }
  console.log(["0", "*"][text.length] ?? `*${text.length}`);
}
