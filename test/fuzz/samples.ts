// Good inputs, for the fuzzer to spoil.

export const PDN = [
  '[Event "A \\"game\\""]\n[GameType "20"]\n\n{Start} 1. 32-28! 19-23 (1... 18-23 $6 2. 38-32 ({or} 2. 37-32? 23-29)) 2. 28x19 14x23 2-0\n',
  'A title\r\n\r\n[Black "Noël"]\r\n1. 11-15 22-18 2. 15x22 25x18 3. 09- 14 18x9 0-1\r\n\r\n[Black "B"]\r\n[FEN "B:W18,K27:B1-4,14."]\r\n14x23 23x32 *',
  "1. c3-d4 f6-e5 2. d4:f6 g7:e5 {Ход} 3. a3b4 - 1/2-1/2 % aside\n1. e3-d4 *",
  '[GameType "23,W,8,8,A0,0"][FEN "W:Wa1,Kc1:Bb2,d4"] 1. a1xc3xe5 *\n[GameType "31"] 1. 25-21 5-9 *',
  '[Variant "frisian"][FEN "W:WK46,K50,33:B7,9,18,19,28,29,38,K5:H0:F1"] 1. 46x10 /FEN "B:W50:B1"/ 1-6 *',
  '[GameType "21"][HouseRules "capture=optional,flyingKings=true"][Termination "resignation"][Result "1-0"] 11-15 22-18 9-13 *',
  '[GameType "21"][FEN "?:W6,7,14,15,K32:B2"] 1. ... 2x18 32-27 (32-28 /FEN "W::"/ 28-24) 18-23 *',
  '[Event "a"]\n[Black "B"]\n[Event "b"]\n1. 11-15 22-18* {only} 2. 15x22 (1.45) 2. - - 25x18* 0.5-0.5 0.5-0.5 {drawn}',
  '[White "A"][GameType "25"][Termination "Time forfeit"] 1. сd4 (fe5) 2. d:f6 (g‑е5) X 2-0',
  '[GameType "97"][FEN "W:WK27,46:B5,16:+0+227"][Termination "claim"] 1. 27-32 5-10 {a {b} c} *',
  'W:W31-50:B1-20\n1) 32-28, 19-23; 2) 28x19 -\n[Result "-"]\n\n[Event "b"]\nFEN: B:W46:B5 5-10 *\n[Site "s"]',
  '[GameType "40"][FEN "W:WK27,46:B5"][KingMoves "+0+227"] 27-32 (/FEN "W:WK28:B5"/ {[%kingmoves +0+128]} 28-33) *',
];

export const FENS = [
  "W:W31-50:B1-20",
  "B:W18,24,27,K10:B12,16,K22,K25.",
  "W:Wa1,Kc1,e3:Bb8,Kd4,f6",
  "W:WK46,K50:B7,8,9,17,18,19,27,28,29,37,38,39:H0:F1",
  "B:W:BK1",
];

export const MOVES = ["32-28", "28x19x10", "c3d4", "c3:e5:g7", " 09 - 14 "];

export const HUB_LINES = [
  "hub",
  "new-game",
  "set-param name=variant value=english",
  "set-param name=variant value=normal",
  'set-param name=rules value="capture=optional,equalPiecesDraw=3"',
  "set-param name=book value=false",
  'pos start moves="32-28 19-23 28x19x23"',
  `pos pos=W${"b".repeat(20)}${"e".repeat(10)}${"w".repeat(20)} moves=32-28`,
  `pos pos=B${"b".repeat(11)}B${"e".repeat(8)}W${"w".repeat(11)}`,
  "level depth=3 nodes=500 move-time=0.01",
  "level moves=40 time=1.5 inc=0.1",
  "go think",
  "go ponder",
  "ponder-hit",
];
