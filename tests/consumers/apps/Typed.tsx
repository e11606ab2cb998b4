import "flipfield/react";
import type { Cell, FlipfieldBoard } from "flipfield/react";
import { createRef } from "react";

const ref = createRef<FlipfieldBoard>();
const take = (cell: Cell) => cell;

export const accepted = (
  <flipfield-board
    key="a"
    ref={ref}
    className="wide"
    kind="reversi"
    board={["XO."]}
    orientation="O"
    longPress={300}
    view={undefined}
    marks={Math.random() < 0.5 ? null : { hint: undefined, risks: undefined }}
    onchord={(event) => take(event.detail.cell)}
    onviewchange={(event) => take(event.detail.centre)}
  />
);

// @ts-expect-error
export const wrongKind = <flipfield-board kind="othello" />;
// @ts-expect-error
export const wrongEvent = <flipfield-board onpick={(event) => event.detail.centre} />;
// @ts-expect-error React would listen to an event named "Pick", which never comes.
export const wrongCase = <flipfield-board onPick={() => {}} />;
