/** The address of the packed coastline, which the build makes. */
declare module 'virtual:coastline' {
  const url: string;
  export default url;
}
