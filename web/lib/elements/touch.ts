/** While `isEditable`, a finger on a handle drags it in any direction. Elsewhere it may scroll the page. */
export function holdTouchesOnHandles(canvas: HTMLCanvasElement, isEditable: () => boolean): void {
  let onHandle = false;
  canvas.addEventListener('pointerdown', (event) => {
    onHandle = false;
    if (event.pointerType !== 'touch' || !isEditable()) return;
    // The core tells what lies under a hovering pointer by the cursor that it sets.
    canvas.dispatchEvent(new PointerEvent('pointermove', event));
    onHandle = canvas.style.cursor.startsWith('grab');
  });
  canvas.addEventListener(
    'touchstart',
    (event) => {
      if (onHandle) event.preventDefault();
    },
    { passive: false },
  );
}
