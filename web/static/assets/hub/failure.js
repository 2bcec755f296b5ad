// Errors that can cross between the parts, and be shown in any language. See nn/fault.

/** @import { Failure, Message } from "../protocol.js" */

/**
 * Returns an Error with a code, by which it is translated. Its arguments are the
 * values in its message, in order. Each is text, a number or another error.
 * @param {Omit<Failure, "args"> & {args?: (string | number | Message)[]}} failure
 * @returns {Error & Failure}
 */
export function fail({ args, ...failure }) {
  const messages = args?.map((arg) => (typeof arg === "object" ? arg : { message: String(arg) }));
  return Object.assign(new Error(failure.message), describe({ ...failure, args: messages }));
}

/**
 * Returns whatever was thrown as plain data, with only the fields that it has.
 * @param {unknown} error
 * @returns {Failure}
 */
export function describe(error) {
  const { message, code, args, option, retry } = /** @type {Partial<Failure>} */ (error ?? {});
  return {
    message: message ?? String(error),
    ...(typeof code === "string" && { code }), // a DOMException's is a number
    ...(args?.length && { args: args.map(describe) }),
    ...(option && { option }),
    ...(retry && { retry }),
  };
}
