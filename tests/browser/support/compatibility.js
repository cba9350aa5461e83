// Looks up, in MDN's data, which features the oldest Safari that we support lacks.
import { createRequire } from "node:module";
import { generate, parse, walk } from "css-tree";

const OLDEST_IOS = 16;
const { css, api } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {object | undefined} feature @returns {boolean} false for what the data does not name */
function isLacking(feature) {
  const works = ({
    version_added,
    version_removed,
    prefix,
    alternative_name,
    flags,
    partial_implementation,
  }) =>
    Number.parseFloat(`${version_added}`.replace("≤", "")) <= OLDEST_IOS &&
    !(version_removed || prefix || alternative_name || flags || partial_implementation);
  return !!feature?.__compat && ![feature.__compat.support.safari_ios].flat().some(works);
}

/** Every feature of that name, however deep. @param {object} tree @param {string} name */
function named(tree, name) {
  return Object.entries(tree).flatMap(([key, branch]) => {
    if (key === "__compat") return [];
    return key === name ? [branch] : named(branch, name);
  });
}

/** @param {object} tree @param {string} name */
function lackedEverywhere(tree, name) {
  const features = named(tree, name);
  return features.length > 0 && features.every(isLacking);
}

/** @returns {string | false} the feature's name, if this node of a style sheet uses a lacking one */
function lackIn(node, { declaration, rule, atrule }) {
  const { type, name, property } = node;
  if (type === "Atrule") return isLacking(css["at-rules"][name]) && `@${name}`;
  if (type === "Feature") return isLacking(css["at-rules"][atrule.name]?.[name]) && `(${name})`;
  if (type.startsWith("Pseudo")) return isLacking(css.selectors[name]) && `:${name}`;
  if (type === "Dimension") return isLacking(css.types.length[node.unit]) && node.unit;
  if (type === "Declaration") {
    // The data lists these two by description, not by a keyword.
    if (property === "text-decoration" && node.value.children.size > 1) return generate(node);
    if (rule && generate(rule.prelude).includes("::backdrop") && generate(node).includes("var(")) {
      return "var() in ::backdrop";
    }
    const known = rule ? css.properties : (css["at-rules"][atrule.name] ?? {});
    return isLacking(known[property]) && property;
  }
  if (type === "Function" && lackedEverywhere(css.types, name)) return `${name}()`;
  if (!declaration || (type !== "Identifier" && type !== "Function")) return false;
  const feature = css.properties[declaration.property];
  return !isLacking(feature) && isLacking(feature?.[name]) && `${declaration.property}: ${name}`;
}

/** @param {string} sheet @returns {string[]} */
export function lackingStyles(sheet) {
  const found = [];
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    found.push(lackIn(node, this));
  });
  return found.filter(Boolean);
}

/** @param {string} script @returns {string[]} */
export function lackingEvents(script) {
  const types = [...script.matchAll(/addEventListener\("(\w+)"/g)].map(
    ([, type]) => `${type}_event`,
  );
  return types.filter((type) => lackedEverywhere(api, type));
}
