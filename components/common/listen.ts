import { onMounted, onUnmounted } from 'vue';

/** Listens on the window for as long as the calling component is mounted. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  options?: EventListenerOptions,
): void {
  onMounted(() => addEventListener(type, listener, options));
  onUnmounted(() => removeEventListener(type, listener, options));
}
