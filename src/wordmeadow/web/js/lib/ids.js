/** A name for a request, by which the server knows it again if it is repeated. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("-");
