// The part of shpjs that is used. Its published types are those of an older version.
declare module "shpjs" {
  export function parseShp(shp: ArrayBuffer, prj?: string): unknown[];
  export function parseDbf(dbf: ArrayBuffer, cpg?: string): object[];
  export function combine(parts: [geometries: unknown[], properties: object[] | undefined]): object;
}
