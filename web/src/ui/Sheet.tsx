import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Button, classes } from "./Button";
import { layers } from "./layers";
import { Notices } from "./notices";
import { guardNewSheet } from "./taps";

interface SheetProps {
  title: string;
  /** Called by the close button, Escape, Back and a tap outside. */
  onClose: () => void;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Focus returns to where it was. */
export function Sheet({ title, onClose, wide, class: extra, children }: SheetProps) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    guardNewSheet(dialog);
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus({ preventScroll: true });
    layers.set([...layers.get(), { id, close: () => close.current() }]);
    return () => {
      dialog.close();
      layers.set(layers.get().filter((layer) => layer.id !== id));
    };
  }, [id]);

  function closeIfOutside({ target, clientX: x, clientY: y }: MouseEvent) {
    if (!ref.current || target !== ref.current || "arriving" in ref.current.dataset) return;
    const box = ref.current.getBoundingClientRect();
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) onClose();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way out
    <dialog
      ref={ref}
      class={classes("panel sheet", wide && "wide", extra)}
      aria-labelledby={id}
      onClick={closeIfOutside}
      onCancel={(event) => event.target === ref.current && onClose()}
    >
      <div class="sheet-head row spread">
        <h2 id={id}>{title}</h2>
        <Button tone="quiet" icon="close" label={t("app-close")} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      <Notices layer={id} />
    </dialog>
  );
}
