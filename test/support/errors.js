const flatten = (error) => (error instanceof AggregateError ? error.errors.flatMap(flatten) : [error]);

/** The messages of all that `call` throws, with an `AggregateError` taken apart. */
export function messagesThrownBy(call) {
  try {
    call();
    return [];
  } catch (error) {
    return flatten(error).map(({ message }) => message);
  }
}
