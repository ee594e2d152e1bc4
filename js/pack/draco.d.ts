// The package has no types, and its main module would bring the encoder too.
declare module "draco3dgltf/draco_decoder_gltf_nodejs.js" {
  export default function createDecoder(options: object): Promise<unknown>;
}
