export { default as styleSheet } from "./cramped.css?lazy";

export const Page = (): null => null;
