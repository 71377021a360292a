// The window onto the picture: it fits it, follows the search, and is dragged or walked with keys.
// biome-ignore-all lint/a11y/noStaticElementInteractions: the keys come from the tree's items

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Drawing } from "./drawing";
import type { Layout } from "./layout";
import type { Look } from "./look";
import { ROOT } from "./model";

/** A picture is shrunk to fit only while it can still be read. */
const FITTED = { least: 0.7, most: 2.4 };
/** The largest scale of one that must be scrolled anyway. */
const SCROLLED = 0.9;
const SCROLL_BAR = 18;
/** A pointer that has moved further is dragging, and not clicking. */
const CLICK_SLACK = 5;

function useSize(element: RefObject<HTMLElement | null>): [number, number] {
  const [size, setSize] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    // The outer size does not depend on the scroll bars, which depend on the scale.
    const measure = () =>
      setSize([element.current?.offsetWidth ?? 0, element.current?.offsetHeight ?? 0]);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** The keys of a tree that lies on its side: down and up go in and out, left and right along. */
function walk(event: KeyboardEvent, look: Look, layout: Layout): void {
  const { tree, focus } = look;
  const siblings = focus === ROOT ? [] : tree.children(tree.parent(focus));
  const isOpen = layout.spots.some((spot) => spot.above?.key === `${focus}`);
  const go = (node: number | undefined) => look.select(node ?? focus);
  const toggle = () => (tree.isLeaf(focus) ? go(focus) : look.setOpen(focus, !isOpen));
  const actions: Record<string, () => void> = {
    ArrowLeft: () => go(siblings[siblings.indexOf(focus) - 1]),
    ArrowRight: () => go(siblings[siblings.indexOf(focus) + 1]),
    ArrowUp: () => go(tree.parent(focus)),
    ArrowDown: () => (isOpen ? go(focus + 1) : toggle()),
    Home: () => go(siblings[0]),
    End: () => go(siblings.at(-1)),
    Enter: toggle,
    " ": toggle,
  };
  const action = actions[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

export function Canvas(props: { look: Look; layout: Layout; zoom: number }): JSX.Element {
  const { look, layout, zoom } = props;
  const frame = useRef<HTMLDivElement>(null);
  const dragged = useRef(0);
  const [width, height] = useSize(frame);
  const across = (width - SCROLL_BAR) / layout.width;
  const whole = Math.min(across, (height - 2) / layout.height);
  const fitted = whole < FITTED.least ? Math.min(across, SCROLLED) : whole;
  const scale = zoom * Math.min(Math.max(fitted, FITTED.least), FITTED.most);
  const spot = layout.spots.find(({ key }) => key === `${look.focus}`);
  // The node with the keyboard's focus may be gone once the picture is redrawn.
  const hadFocus = frame.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || !spot) return;
    const shown = (at: number, from: number, size: number) =>
      at < from + size * 0.15 || at > from + size * 0.8 ? at - size * 0.45 : from;
    element.scrollTo(
      shown(spot.x * scale, element.scrollLeft, element.clientWidth),
      shown((spot.y + layout.foot / 2) * scale, element.scrollTop, element.clientHeight),
    );
    if (hadFocus)
      element.querySelector<SVGElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }, [look.tree, spot?.key, spot?.x, scale]);

  const drag = (event: PointerEvent) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    dragged.current += Math.abs(event.movementX) + Math.abs(event.movementY);
    if (dragged.current > CLICK_SLACK) frame.current?.scrollBy(-event.movementX, -event.movementY);
  };
  return (
    <div
      ref={frame}
      class="canvas"
      onKeyDown={(event) => walk(event, look, layout)}
      onPointerDown={() => {
        dragged.current = 0;
      }}
      onPointerMove={drag}
      onClickCapture={(event) => dragged.current > CLICK_SLACK && event.stopPropagation()}
    >
      <Drawing look={look} layout={layout} scale={scale} />
    </div>
  );
}
