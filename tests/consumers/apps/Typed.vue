<script setup lang="ts">
import "flipfield/vue";
</script>

<template>
  <flipfield-board
    class="wide"
    kind="reversi"
    :board="['XO.']"
    :long-press="300"
    :view="undefined"
    @chord="(event) => event.detail.cell[0].toFixed()"
    @viewchange="(event) => event.detail.centre[0].toFixed()"
  />
  <!-- @vue-expect-error -->
  <flipfield-board kind="othello" />
  <!-- @vue-expect-error -->
  <flipfield-board @pick="(event) => event.detail.centre" />
</template>
