// The eight animals that are given to players who pick none. Every phone needs these at once.
import { CREAM, type Face, LINE, muzzle, oval, PINK } from "./face";
import { NIGHT, WHITE } from "./palette";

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

/** By their numbers on the wire, which is also the order of their names in the texts. */
export const FACES = [fox, frog, panda, pig, lion, elephant, owl, rabbit];
