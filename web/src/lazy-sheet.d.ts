/** The address of a style sheet that web/build.mjs keeps out of the first load. */
declare module "*.css?lazy" {
  const address: string;
  export default address;
}
