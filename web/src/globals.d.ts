/** Defined by web/build.mjs: each language's own name and the addresses of its strings. */
declare const LANGUAGES: Record<string, { name: string; url: string; lazyUrl: string }>;

declare module "*.css";
