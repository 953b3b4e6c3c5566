"""Finds the numbers that a player cannot read whole."""

# A number is whole if it lies on one line, within its own cell, list item or button, clear of any other text there,
# and within every box that hides what overflows it. What can be scrolled to is not cut, nor are the old rounds that
# leave the top of the board. A name may lose its end, digits or not.
CUT_NUMBERS = r"""() => {
    const within = (inner, outer, sides) => sides.every(([start, end]) =>
        inner[start] >= outer[start] - 1 && inner[end] <= outer[end] + 1);
    const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
        && one.top < other.bottom && other.top < one.bottom;
    const [ACROSS, DOWN] = [["left", "right"], ["top", "bottom"]];

    function isWhole(element, boxes) {
        if (boxes.length > 1) return false;
        const {left, right, top, height} = boxes[0];
        const ink = {left, right, top: top + height / 4, bottom: top + height * 3 / 4};
        const cell = element.closest("td, th, li, button");
        if (cell && !within(ink, cell.getBoundingClientRect(), [ACROSS])) return false;
        const neighbours = [...cell?.querySelectorAll(".name, .tag, .mark, .icon") ?? []]
            .filter(it => it.checkVisibility({opacityProperty: true}));
        if (neighbours.some(it => !it.contains(element) && overlap(ink, it.getBoundingClientRect()))) return false;
        for (let box = element; box; box = box.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(box);
            if ([overflowX, overflowY].includes("auto")) return true;
            const hidden = [overflowX !== "visible" && ACROSS, overflowY !== "visible" && DOWN].filter(Boolean);
            const sides = hidden.filter(side => side === ACROSS || !box.matches(".sheet"));
            if (!within(ink, box.getBoundingClientRect(), sides)) return false;
        }
        return within(ink, {left: 0, right: innerWidth}, [ACROSS]);
    }

    const inView = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(inView, NodeFilter.SHOW_TEXT);
    const [cut, range] = [new Set(), new Range()];
    while (texts.nextNode()) {
        const text = texts.currentNode, element = text.parentElement;
        if (element.closest(".name, .unseen") || !element.checkVisibility({visibilityProperty: true})) continue;
        for (const {0: number, index} of text.data.matchAll(/[−+]?\d+([.,\u00a0\u202f]\d{3})*/g)) {
            range.setStart(text, index);
            range.setEnd(text, index + number.length);
            const boxes = [...range.getClientRects()].filter(({width}) => width > 0);
            const lines = boxes.filter(({top}, place) => place === 0 || top !== boxes[0].top);
            const where = element.closest("[class]").getAttribute("class");
            if (lines.length > 0 && !isWhole(element, lines)) cut.add(`${number} in ${where}`);
        }
    }
    return [...cut];
}"""
