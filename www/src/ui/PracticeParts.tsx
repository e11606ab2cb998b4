import type { VNode } from "preact";
import { Button } from "./Button";
import type { Practice } from "./practice";
import type { StageParts } from "./Stage";

function PracticeButtons({ practice, onEnd }: { practice: Practice; onEnd(): void }): VNode {
  if (practice.isOver) {
    return (
      <div class="buttons" key="over">
        <Button isPrimary onClick={onEnd}>
          Back to the review
        </Button>
      </div>
    );
  }
  const { isOpen, outcome } = practice;
  return (
    <div class="buttons" key="open">
      <Button onClick={onEnd}>Stop</Button>
      <Button isDisabled={!isOpen} onClick={() => practice.nudge()}>
        Nudge
      </Button>
      <Button isDisabled={!isOpen} onClick={() => practice.showAnswer()}>
        Answer
      </Button>
      {outcome && isOpen ? (
        <Button key="retry" isPrimary onClick={() => practice.retry()}>
          Try another
        </Button>
      ) : (
        <Button key={practice.mistake.move} isPrimary={!isOpen} onClick={() => practice.next()}>
          {isOpen ? "Skip" : "Next"}
        </Button>
      )}
    </div>
  );
}

/** The stage while the player tries their mistakes again. */
export function practiceParts(practice: Practice, onEnd: () => void): StageParts {
  const { reply, isOver, scene } = practice;
  const { index, mistakes } = practice.progress.value;
  return {
    scene,
    readings: (
      <strong>{isOver ? "Your mistakes" : `Mistake ${index + 1} of ${mistakes.length}`}</strong>
    ),
    busy: reply.isRunning.value && "Judging",
    onPick: (cell, isSecondary) => isSecondary || practice.pick(cell),
    controls: <PracticeButtons practice={practice} onEnd={onEnd} />,
  };
}
