/** A Vitest reporter, which ends `npm test` by saying what was left out and how to run it. */
export default class LeftOut {
  onInit({ config, logger }) {
    this.tags = config.tags;
    this.logger = logger;
  }

  onTestRunEnd(modules) {
    const tests = modules.flatMap(({ children }) => [...children.allTests("skipped")]);
    const lines = this.tags
      .map(({ name, description }) => [tests.filter(({ tags }) => tags.includes(name)).length, name, description])
      .filter(([count]) => count > 0)
      .map(([count, name, description]) => `${String(count).padStart(6)}  ${name.padEnd(8)} ${description}`);
    if (lines.length === 0) return;
    const advice = 'Run them with "npm run test:rest", or one kind with "npm run test:rest -- --tagsFilter=browser".';
    this.logger.log(["Skipped the tests with these tags:", ...lines, advice].join("\n"));
  }
}
