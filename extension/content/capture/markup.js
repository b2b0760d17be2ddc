// Writes a page's text and values into the skeleton, so that the server's parser reads them back as they were.

{
  const LONGEST_VALUE = 300;
  /** @type {Record<string, string>} */
  const ENTITIES = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

  /** Returns text as HTML, with one space for each run of white space and control characters. */
  askance.escaped = (text) =>
    text
      .replace(/[\s\p{Cc}\uFFFE\uFFFF]+/gu, " ")
      .replace(/[&<"]/g, (character) => ENTITIES[character] ?? "")
      .toWellFormed();

  /** Returns an attribute with a space before it, and a long value cut short. With no value it returns "". */
  askance.attribute = (name, value) => (value ? ` ${name}="${askance.escaped(value.slice(0, LONGEST_VALUE))}"` : "");
}
