/** The quick reactions, by their number in the protocol. */
export const REACTIONS = ["😂", "👏", "😍", "🤔", "😱", "🙈", "🎉", "🐑"];
