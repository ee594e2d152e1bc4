// Builds plain data from what tape.rs records. The steps are declared there.
const END = 0;
const ARRAY = 1;
const OBJECT = 2;
const NUMBER = 3;
const PAIR = 4;
const TRIPLE = 5;
const MATRIX = 6;
/** From this step on come null, false, true and the strings. */
const FIRST_LITERAL = 7;

export function replay(steps, numbers, strings) {
  const tape = { steps, numbers, literals: [null, false, true].concat(JSON.parse(strings)), step: 1, number: 0 };
  return readValue(tape, steps[0]);
}

function readValue(tape, step) {
  const { numbers } = tape;
  switch (step) {
    case ARRAY:
      return readArray(tape);
    case OBJECT:
      return readObject(tape);
    case NUMBER:
      return numbers[tape.number++];
    case PAIR:
      return [numbers[tape.number++], numbers[tape.number++]];
    case TRIPLE:
      return [numbers[tape.number++], numbers[tape.number++], numbers[tape.number++]];
    case MATRIX:
      return readMatrix(numbers, (tape.number += 16) - 16);
    default:
      return tape.literals[step - FIRST_LITERAL];
  }
}

function readArray(tape) {
  const array = [];
  for (let step; (step = tape.steps[tape.step++]) !== END;) array.push(readValue(tape, step));
  return array;
}

function readMatrix(n, i) {
  // prettier-ignore
  return [
    n[i], n[i + 1], n[i + 2], n[i + 3], n[i + 4], n[i + 5], n[i + 6], n[i + 7],
    n[i + 8], n[i + 9], n[i + 10], n[i + 11], n[i + 12], n[i + 13], n[i + 14], n[i + 15],
  ];
}

function readObject(tape) {
  const object = {};
  for (let step; (step = tape.steps[tape.step++]) !== END;) {
    const key = step < FIRST_LITERAL ? readValue(tape, step) : tape.literals[step - FIRST_LITERAL];
    const value = readValue(tape, tape.steps[tape.step++]);
    // Assigning this key would set the prototype.
    if (key === "__proto__") {
      Object.defineProperty(object, key, { value, configurable: true, enumerable: true, writable: true });
    } else {
      object[key] = value;
    }
  }
  return object;
}
