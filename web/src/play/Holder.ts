export { LETTERS, termAt } from "../terms/words";
