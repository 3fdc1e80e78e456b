/** What a Commander program accepts: for it and each subcommand, the arguments by position and the flags by spelling. */
export function describeCommand(command, names = [command.name()]) {
  const inputs = {};
  for (const [index, { required, variadic, argChoices }] of command.registeredArguments.entries()) {
    inputs[`argument ${index + 1}`] = { required, values: variadic ? ["one", "many"] : ["one"], choices: argChoices };
  }
  for (const { short, long, mandatory, required, optional, variadic, argChoices } of command.options) {
    const values = [!required && "none", (required || optional) && "one", variadic && "many"].filter(Boolean);
    for (const flag of [short, long]) if (flag) inputs[flag] = { required: mandatory, values, choices: argChoices };
  }
  const below = command.commands.flatMap((each) =>
    [each.name(), ...each.aliases()].map((name) => describeCommand(each, [...names, name])),
  );
  return Object.assign({ [names.join(" ")]: inputs }, ...below);
}

/** A line for each way in which a command line that `released` accepted is refused by `present`. */
export function commandBreaks(released, present) {
  return Object.entries(released).flatMap(([command, inputs]) => {
    if (!present[command]) return [`${command}: It is gone.`];
    return Object.keys({ ...inputs, ...present[command] }).flatMap((name) => {
      const problem = inputBreak(inputs[name], present[command][name]);
      return problem ? [`${command}: ${name}: ${problem}`] : [];
    });
  });
}

function inputBreak(old, now) {
  if (!now) return "It is gone.";
  if (now.required && !old?.required) return "It is now required.";
  if (!old) return undefined;
  if (old.values.some((count) => !now.values.includes(count))) return "It takes another number of values.";
  if (!now.choices) return undefined;
  const lost = old.choices?.filter((choice) => !now.choices.includes(choice)) ?? ["any value"];
  return lost.length > 0 ? `It no longer takes ${lost.join(", ")}.` : undefined;
}
