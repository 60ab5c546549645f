// An animal is a face on a canvas 100 wide, centred on the origin. Faces are symmetrical, so each is a list of
// [colour, path] layers, drawn once as written and once mirrored. Eyes and cheeks are added to all alike.
import { NIGHT, WHITE } from "./palette";

export interface Face {
  /** A colour that starts with "~" is a pen line. */
  layers: [colour: string, path: string][];
  /** The centre of the right eye. */
  eye: [x: number, y: number];
}

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

const LINE = `~${NIGHT}`;
const PINK = "#ff9db8";
const CREAM = "#fff3dc";
const muzzle = (y: number): Face["layers"] => [
  [NIGHT, `M-1 ${y}H4q3 1 0 4L0 ${y + 7}-1 ${y + 6}Z`],
  [LINE, `M0 ${y + 6}q1 8 8 4`],
];

const fox: Face = {
  eye: [16, 3],
  layers: [
    ["#ff7f2a", "M6-24Q22-44 38-46 46-26 37-6Z"],
    ["#5a2a22", "M18-25Q25-35 34-38 38-27 34-16Z"],
    ["#ff8f33", "M-1-29Q34-30 39 2L48 15Q30 42-1 42Z"],
    [CREAM, "M-1 22Q10 20 17 13 30 4 48 15 30 42-1 42Z"],
    ...muzzle(19),
  ],
};

const frog: Face = {
  eye: [22, -19],
  layers: [
    ["#62cf54", oval(0, 11, 46, 31)],
    ["#62cf54", oval(22, -19, 18)],
    ["#c9f29b", "M-1 26Q20 26 35 30 22 42-1 42Z"],
    [WHITE, oval(22, -19, 12)],
    [NIGHT, "M-1 13Q11 13 19 10 16 29-1 29Z" + oval(5, 2, 1.6)],
    [PINK, oval(0, 25, 8, 4)],
  ],
};

const panda: Face = {
  eye: [17, 2],
  layers: [
    ["#59547c", oval(29, -26, 15)],
    [WHITE, oval(0, 6, 43, 37)],
    ["#59547c", "M8-3C12-17 34-7 32 9 30 21 5 14 8-3Z"],
    [WHITE, oval(17, 2, 7, 7.6)],
    ...muzzle(17),
  ],
};

const pig: Face = {
  eye: [18, -2],
  layers: [
    ["#f2729b", "M12-28Q30-46 45-36 47-18 35-8Z"],
    ["#ffadc4", oval(0, 6, 42, 37)],
    ["#f2729b", oval(0, 14, 16, 11)],
    ["#8f2a52", oval(6, 14, 2.6, 4)],
    [LINE, "M0 33q6 0 9-3"],
  ],
};

const lion: Face = {
  eye: [13, 0],
  layers: [
    ["#d2621c", "M-1-44Q14-54 23-38 41-40 40-22 55-12 44 2 54 18 39 26 39 44 21 40 12 53-1 46Z"],
    ["#ffcb47", oval(24, -22, 9) + oval(0, 4, 33, 32)],
    ["#d2621c", oval(25, -23, 4)],
    [CREAM, oval(6, 20, 11, 10)],
    ...muzzle(11),
  ],
};

const elephant: Face = {
  eye: [14, -5],
  layers: [
    ["#6fa8e6", "M14-22C44-46 58-10 46 12 38 28 22 18 16 10Z"],
    ["#ffc2d4", "M24-16C42-28 48-8 42 5 38 15 28 12 24 6Z"],
    ["#9ccbfb", oval(0, -3, 30, 32)],
    [CREAM, "M11 21Q13 34 23 35 20 27 20 18Z"],
    ["#9ccbfb", "M-1 10H11L8 41Q7 48-1 48Z"],
    ["~#5b93d1", "M0 15q3 0 5-1M0 25q3 0 5-1M0 35q3 0 4-1M0-35q0-5 5-8"],
  ],
};

const owl: Face = {
  eye: [17, -2],
  layers: [
    ["#1fb8a6", "M-1-31Q18-33 38-44 42-32 37-22C52 10 38 44-1 44Z"],
    ["#9af0dc", oval(0, 33, 20, 11)],
    [CREAM, oval(17, -2, 19)],
    ["#ffd95e", oval(17, -2, 10.5)],
    ["#ff8f33", "M-1 7Q5 6 7 11L0 23-1 22Z"],
    ["~#1fb8a6", "M3 31q4 5 8 0"],
  ],
};

const rabbit: Face = {
  eye: [14, 12],
  layers: [
    ["#cdb4ff", "M4-6C0-34 10-52 22-49 36-44 32-20 24 0Z" + "M-1-13C26-13 38 6 38 22S20 47-1 47Z"],
    [PINK, "M12-13C10-30 14-42 20-41 27-38 24-24 20-11Z"],
    [WHITE, oval(0, 31, 15, 12)],
    ["#f2729b", oval(0, 23, 4.5, 3.4)],
    [LINE, "M0 27q1 7 8 4M0 30v7h3"],
  ],
};

const smile = (y: number, width = 9): [string, string] => [LINE, `M0 ${y}q${width * 0.6} 0 ${width}-4`];

const cat: Face = {
  eye: [17, 3],
  layers: [
    ["#a9b4c8", "M6-24 36-45Q44-26 40-6Z"],
    ["#a9b4c8", oval(0, 8, 43, 34)],
    [PINK, "M19-25 33-35Q36-26 35-17Z"],
    ["~#6d7893", "M0-24v10M9-23l-1 7"],
    ["#f2729b", "M-1 14H5L0 20-1 19Z"],
    [LINE, "M0 20q1 8 8 4"],
    [`~${WHITE}`, "M30 17l18-4M30 23l18 4"],
  ],
};

const dog: Face = {
  eye: [14, -6],
  layers: [
    ["#e8b374", oval(0, 2, 34, 38)],
    ["#96552b", "M18-35C42-42 52-8 47 16 43 28 31 22 30 8 30-10 26-22 18-35Z"],
    [CREAM, "M-1-35H3Q3-6 9 3 24 14 19 28 12 38-1 36Z"],
    ["#f2577b", "M-1 25H7V37Q6 46-1 46Z"],
    [NIGHT, oval(0, 11, 8, 6)],
    [LINE, "M0 16q1 12 13 6"],
  ],
};

const bear: Face = {
  eye: [16, -3],
  layers: [
    ["#b0703f", oval(29, -27, 14) + oval(0, 6, 42, 38)],
    ["#f0c794", oval(30, -28, 7) + oval(0, 20, 17, 15)],
    ...muzzle(12),
  ],
};

const monkey: Face = {
  eye: [12, -5],
  layers: [
    ["#8f5137", oval(38, 2, 12) + oval(0, 2, 35, 39)],
    ["#ffcfa3", oval(39, 2, 6.5) + oval(11, -7, 15, 17) + oval(0, 20, 26, 18)],
    ["~#8f5137", "M0-37q0-7 7-10"],
    [NIGHT, oval(3.5, 10, 1.8) + "M-1 20H14Q11 32-1 32Z"],
  ],
};

const cow: Face = {
  eye: [14, -8],
  layers: [
    ["#ffd95e", "M14-30Q27-32 28-48 38-32 25-22Z"],
    [WHITE, "M26-20Q42-28 50-16 42-4 28-8Z" + "M-1-34C24-34 32-20 32 14H-1Z"],
    [PINK, "M33-16Q40-20 44-16 40-11 33-12Z"],
    ["#6b5a52", "M-1-34Q12-34 18-30 12-17-1-19Z"],
    ["#ffb3b8", oval(0, 25, 35, 20)],
    ["#b34c66", oval(13, 20, 3.6, 4.6)],
    smile(36),
  ],
};

const sheep: Face = {
  eye: [11, 4],
  layers: [
    [
      "#f3eeff",
      oval(0, -30, 17) + oval(22, -24, 16) + oval(33, -2, 15) + oval(28, 22, 15) + oval(11, 34, 14),
    ],
    ["#c99d84", oval(35, 2, 14, 7) + oval(0, 8, 25, 29)],
    ["#f3eeff", oval(0, -17, 11) + oval(15, -19, 10)],
    ...muzzle(17),
  ],
};

const mouse: Face = {
  eye: [12, 8],
  layers: [
    ["#c7bfb8", oval(28, -22, 22)],
    [PINK, oval(29, -22, 14)],
    ["#ded7d1", "M-1-16C22-16 34 0 32 14 29 28 12 42-1 45Z"],
    ["#f2577b", oval(0, 38, 6.5)],
    [`~${WHITE}`, "M17 32l22-1M15 36l20 9"],
  ],
};

const penguin: Face = {
  eye: [15, -1],
  layers: [
    ["#4a69c9", oval(0, 2, 42, 43)],
    [WHITE, oval(15, -1, 18, 22) + oval(0, 21, 31, 22)],
    ["#ff8f33", "M-1 8Q8 8 12 14L0 25-1 24Z"],
  ],
};

const chick: Face = {
  eye: [17, 2],
  layers: [
    ["#f0483e", oval(0, -37, 7, 12) + oval(11, -32, 7, 9)],
    ["#ffe14d", oval(0, 8, 40, 37)],
    ["#ffe14d", "M34 8Q46 6 50-2 52 22 34 28Z"],
    ["#ff7f2a", "M-1 8H0L11 16 0 26H-1Z"],
    ["~#c9500f", "M0 17H8"],
  ],
};

const tiger: Face = {
  eye: [16, -1],
  layers: [
    ["#ffa21f", oval(30, -27, 13) + oval(0, 6, 44, 37)],
    [WHITE, oval(31, -28, 6) + oval(8, 23, 14, 12)],
    ["#4a2318", "M-1-31H4L0-10H-1ZM11-30 19-27 11-15ZM42-6 44 3 28 2ZM44 11 40 21 28 14Z"],
    ...muzzle(14),
  ],
};

const koala: Face = {
  eye: [18, 2],
  layers: [
    ["#8fa3ad", oval(32, -18, 18, 20)],
    [WHITE, oval(34, -16, 10, 12)],
    ["#a9bcc4", oval(0, 8, 36, 33)],
    ["#3b3757", oval(0, 12, 9, 14)],
    smile(33, 7),
  ],
};

const giraffe: Face = {
  eye: [13, -5],
  layers: [
    ["#ffd166", "M7-26 9-42H15L16-24ZM20-20Q38-34 47-24 40-8 22-10Z"],
    ["#ffd166", oval(0, 0, 27, 31)],
    ["#b5651d", oval(12, -43, 6) + oval(0, -22, 6, 5) + oval(17, -19, 4, 3.4)],
    ["#ffe9c2", oval(0, 29, 25, 18)],
    ["#b5651d", oval(8, 24, 2.6)],
    smile(38),
  ],
};

const zebra: Face = {
  eye: [14, -1],
  layers: [
    [WHITE, "M15-26Q22-48 34-46 38-30 26-16Z"],
    [WHITE, oval(0, 2, 30, 36)],
    ["#59547c", "M-1-49H3L8-33 0-24H-1ZM-1-19 19-25 22-21-1-13ZM27-13 29-7 20-10ZM30 3 29 11 20 8Z"],
    [PINK, "M22-27Q25-38 30-40 31-31 26-23Z"],
    ["#77719e", oval(0, 31, 24, 17)],
    [NIGHT, oval(9, 26, 2.8)],
    smile(40),
  ],
};

const hippo: Face = {
  eye: [14, -15],
  layers: [
    ["#a06ee0", oval(24, -36, 9) + oval(0, -10, 31, 29)],
    [PINK, oval(25, -37, 4)],
    ["#c39bf5", oval(0, 20, 44, 25)],
    ["#6b3ba8", oval(15, 8, 4.6, 3.4)],
    [WHITE, "M11 28h8v7q-4 4-8 0Z"],
    [LINE, "M0 29q18 0 27-7"],
  ],
};

const crocodile: Face = {
  eye: [15, -29],
  layers: [
    ["#2f9e5b", oval(15, -29, 15)],
    ["#2f9e5b", "M-1-28H28Q32-6 27 8 36 24 28 38 18 48-1 48Z"],
    ["#ffe98a", oval(15, -29, 9)],
    [NIGHT, "M-1 24Q18 24 29 15 28 40-1 40Z" + oval(8, 11, 2.4, 3)],
    [WHITE, "M0 24H9L5 32ZM10 23 19 21 16 30ZM20 20 28 16 25 26Z"],
    ["~#1c6b3b", "M0-10H6M0-2H6"],
  ],
};

const octopus: Face = {
  eye: [14, -8],
  layers: [
    [
      "#f05fc8",
      oval(0, -10, 35) +
        "M1 18V38a7 7 0 0 0 14 0V18ZM16 14Q17 44 33 44 44 40 34 33 30 28 29 8ZM26 10Q38 30 48 21 52 10 43 14 38 14 33 0Z",
    ],
    ["#ffb3ea", oval(13, -33, 5, 3.4) + oval(24, -25, 2.6)],
    smile(10, 7),
  ],
};

const crab: Face = {
  eye: [11, -14],
  layers: [
    ["~#f0483e", "M28 10Q40 2 37-16M34 24l13 4M30 31l12 10M22 36l6 10M11 4V-8"],
    ["#f0483e", "M37-12C18-16 22-40 33-44L37-28 44-43C55-34 52-14 37-12Z" + oval(0, 19, 37, 22)],
    [WHITE, oval(11, -14, 9.5)],
    smile(23, 12),
  ],
};

const ladybird: Face = {
  eye: [11, 22],
  layers: [
    ["#e8283c", oval(0, -4, 44, 42)],
    [NIGHT, oval(16, -28, 6.5) + oval(31, -8, 7) + oval(12, -8, 4.4) + "M-1-46H1.4V6H-1Z"],
    ["#77719e", oval(0, 26, 28, 21)],
    [WHITE, oval(11, 22, 8)],
    smile(39, 6),
  ],
};

const bee: Face = {
  eye: [12, -6],
  layers: [
    ["#c6ecff", oval(36, -14, 14, 17) + oval(37, 9, 11, 9)],
    ["~#ffc928", "M7-28q2-12 11-15"],
    ["#ffc928", oval(0, 7, 31, 39) + oval(19, -43, 4.6)],
    ["#4a3320", "M-1 18H30L27 27H-1ZM-1 34H22L15 41H-1Z"],
    smile(9, 7),
  ],
};

const unicorn: Face = {
  eye: [14, 7],
  layers: [
    ["#38b6ff", oval(31, 18, 12, 17)],
    ["#b57bff", oval(30, -2, 13, 16)],
    ["#fff2fb", "M17-16Q24-38 36-36 38-20 27-6Z"],
    ["#fff2fb", oval(0, 12, 29, 33)],
    ["#ff7ac0", oval(10, -16, 14, 9)],
    ["#ffc928", "M-1-50H1L8-14Q4-10-1-10Z"],
    ["#ffc2dc", oval(0, 35, 20, 13)],
    ["#b34c66", oval(7, 33, 2.2)],
  ],
};

const reindeer: Face = {
  eye: [12, 5],
  layers: [
    [
      "#f0c794",
      "M9-16Q12-28 13-44a3 3 0 0 1 6 0L18-32Q28-34 30-46a3 3 0 0 1 6 1L33-35 44-38a3 3 0 0 1 2 6Q30-26 17-25L15-14Z",
    ],
    ["#a8623a", "M22-6Q38-18 47-8 40 6 24 4Z"],
    ["#a8623a", oval(0, 13, 28, 33)],
    ["#e3ae7d", oval(0, 32, 20, 15)],
    ["#f0302b", oval(0, 26, 9)],
  ],
};

const whale: Face = {
  eye: [22, 6],
  layers: [
    ["~#b8ecff", "M0-22V-46M1-24Q4-44 17-40M3-22Q12-33 22-27"],
    ["#1f9cf0", oval(0, 13, 41, 32)],
    ["#1f9cf0", "M34 18Q48 18 50 32 38 36 30 30Z"],
    ["#d6f3ff", "M-1 25Q22 26 38 21C32 40 14 45-1 45Z"],
    ["~#8fd0f5", "M6 30v11M18 29v8"],
    smile(20, 11),
  ],
};

/** The eight that are given to players who pick none. */
export const FIRST_FACES = [fox, frog, panda, pig, lion, elephant, owl, rabbit];

/** By avatar, like their names in the texts. Each has an outline or a colour that no other has. */
// prettier-ignore
export const FACES = [
  ...FIRST_FACES,
  cat, dog, bear, monkey, cow, sheep, mouse, penguin, chick, tiger, koala,
  giraffe, zebra, hippo, crocodile, octopus, crab, ladybird, bee, unicorn, reindeer, whale,
];
