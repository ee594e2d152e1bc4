// Seeds that are easy to say and to type into a link.

const WORDS = (
  "abbey alder anchor barley beacon bellows bramble candle cider cooper copper ferry fuller gable harbour hazel " +
  "heron lantern linden mason meadow miller orchard pewter quay rowan saffron slate tallow thatch weaver willow"
).split(" ");

export function rollSeed(): string {
  const below = (limit: number) => Math.floor(Math.random() * limit);
  return `${WORDS[below(WORDS.length)]}-${below(10_000)}`;
}
