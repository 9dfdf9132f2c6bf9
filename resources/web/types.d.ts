// What the server sends: core/web/page_json.cpp writes these. A picture is its path, and empty if there is none.

interface RoomText {
  heading: string;
  text: string;
}

interface CardCell {
  /** 0 for a free cell. */
  number: number;
  text?: string;
  artist?: string;
  picture?: string;
  hidesText?: boolean;
}

interface Card {
  title: string;
  columns: number;
  /** Row by row, with null for a ticket's blanks. */
  cells: (CardCell | null)[];
}

interface Claim {
  claimant: string;
  verdict: string;
  decision: "pending" | "accepted" | "rejected";
  cards: (Card & { marked: number[]; way: number[] })[];
}

interface Pattern {
  rows: number;
  columns: number;
  ways: number[][];
}

interface Scores {
  players: { name: string; position: number; points: number }[];
  result: string;
  isDecided: boolean;
}

interface Look {
  /** By the names of the style sheets' variables. */
  colours: Record<string, string>;
  fonts: string[];
  corner: number;
  letters: string[];
  freeText: string;
  freePicture: string;
  background: string;
  top: string;
  bottom: string;
}

interface Called {
  text: string;
  clue: string;
  picture: string;
}

interface Room {
  screen: "welcome" | "game" | "interval" | "goodbye";
  event: string;
  logo: string;
  look: Look | null;
  language: string;
  url: string;
  qrCode: string;
  wifi: string;
  admission: "name" | "code" | "closed";
  takesClaims: boolean;
  marksItself: boolean;
  game: number;
  title: string;
  stakes: string;
  bonus: string;
  prizes: { text: string; isWon: boolean }[];
  pattern: Pattern | null;
  highestBall: number;
  letters: string[];
  hasItems: boolean;
  calls: number[];
  called: Called[];
  clue: string;
  callCount: string;
  skipped: number[];
  takenBack: number[];
  notice: RoomText | null;
  claim: Claim | null;
  winners: RoomText | null;
  scores: Scores | null;
  upcoming: string;
  /** In seconds since 1970, by the caller's clock. */
  intervalEnd: number;
  results: RoomText[];
}

interface Seat {
  token: string;
  holder: string;
  game: number;
  cards: Card[];
  isPlaying: boolean;
  firstGame: string;
  isMuted: boolean;
  points: number | null;
  shout: "waits" | "accepted" | "noWin" | null;
  shoutCall: number;
}

type Refusal =
  | "closed" | "full" | "tooLate" | "badName" | "nameTaken" | "wrongCode" | "notSold" | "withdrawn" | "muted"
  | "nothingCalled" | "notInGame" | "tooOften" | "busy" | "notSent";

type Answer = { seat: string } | { refusal: Refusal };
