/** Defined by web/build.mjs: each language's own name, and the hash in the names of its files. */
declare const LANGUAGES: Record<string, string>;
declare const STRINGS_HASH: string;

declare module "*.css";
