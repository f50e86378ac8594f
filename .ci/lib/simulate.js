// Reads a list of requests for iam-simulate from standard input, and prints the list of its verdicts.
const { runSimulation } = require("@cloud-copilot/iam-simulate");

(async () => {
  const verdicts = [];
  for (const simulation of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
    const answer = await runSimulation(simulation, {});
    verdicts.push(answer.resultType === "error" ? JSON.stringify(answer.errors) : answer.overallResult);
  }
  console.log(JSON.stringify(verdicts));
})();
