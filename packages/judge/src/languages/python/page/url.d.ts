/** Vite copies the file into the site, and gives its address. */
declare module "*?url" {
  const url: string;
  export default url;
}
