<!-- Othello for two in Vue 3. The board turns to face whoever is to move.
     In vite.config.js, tell Vue that the tag is no component:
     vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === "flipfield-board" } } }) -->
<script setup lang="ts">
import "flipfield/vue";
import { type Cell, Reversi } from "flipfield";
import type { PickEvent } from "flipfield/vue";
import { shallowRef, triggerRef } from "vue";

const game = shallowRef(new Reversi({ rules: "classic" }));
const waves = shallowRef<Cell[][]>([]);

function play({ detail: { cell, secondary } }: PickEvent): void {
  if (secondary || !game.value.isLegal(cell)) return;
  waves.value = game.value.play(cell).waves;
  // A move changes no property that Vue could watch.
  triggerRef(game);
}
</script>

<template>
  <flipfield-board
    id="board"
    kind="reversi"
    :board="game.board"
    :waves="waves"
    :marks="{ legal: game.moves() }"
    :orientation="game.turn"
    @pick="play"
  />
</template>
