// Finds the page's controls, for the tests and the benchmark alike.
export function button(page, name) {
  return page.getByRole('button', { name, exact: typeof name === 'string' });
}

/** A face on the dice pad, in a row counted from 0, or else in the row that is due. */
export function face(page, shown, row) {
  return button(
    row === undefined ? page.locator('.faces.next') : page.locator('.faces:visible').nth(row),
    String(shown),
  );
}

/** Runs in the page: the middle of the cell that an option of the board's list stands for. */
function middleOfCell(option) {
  const dots = document.querySelector('.dots');
  const [x, y] = dots.getAttribute('d').split('M')[option.index].split(/[ h]/).map(Number);
  return new DOMPoint(x, y).matrixTransform(dots.getScreenCTM()).toJSON();
}

/** A cell that is on offer, which is no element of its own. It has a locator's `waitFor`, `boundingBox` and `tap`. */
export function cell(page, line) {
  const option = page.locator(`.cells option[value="${line}"]`);
  const waitFor = () => option.waitFor({ state: 'attached' });
  const boundingBox = async () => ({ ...(await option.evaluate(middleOfCell)), width: 0, height: 0 });
  async function scrollIntoViewIfNeeded() {
    const frame = page.locator('.board .frame');
    await frame.scrollIntoViewIfNeeded();
    await frame.evaluate(
      (box, { x, y }) => {
        const { left, top, width, height } = box.getBoundingClientRect();
        if (!document.elementFromPoint(x, y)?.matches('.spots'))
          box.scrollBy(x - left - width / 2, y - top - height / 2);
      },
      await boundingBox(),
    );
  }
  async function tap() {
    await scrollIntoViewIfNeeded();
    const { x, y } = await boundingBox();
    await page.touchscreen.tap(x, y);
  }
  return { waitFor, boundingBox, scrollIntoViewIfNeeded, tap };
}

/** The taps that enter five dice of Get The Key as a player sees them. */
export function seen(page, dice) {
  const plain = [...dice].slice(0, 4).filter((die) => /\d/.test(die));
  const matched = [...new Set(plain.filter((die, index) => plain.indexOf(die) < index))];
  if (matched.length === 0) return ['No match'];
  const alike = plain.filter((die) => die === matched[0]).length;
  const pattern = matched.length > 1 ? 'Two pairs' : { 3: 'Three alike', 4: 'Four alike' }[alike];
  return [pattern ?? [], [...matched, dice[4]].map((die, row) => face(page, die, row))].flat();
}

const KINDS = { A: 'Advance', P: 'Push back', S: 'Shield', X: 'Special' };

/**
 * Given a way to tap, enters a line by the shortest way that the screen offers, and gives the number of taps. `asked` is called while a
 * special card's question is showing.
 */
export const enterWith = (tap) =>
  async function enter(page, line, asked = () => {}) {
    let taps = 0;
    const touch = (...targets) => tap(page, ...targets).then(() => (taps += targets.length));
    const sending = (sent) => page.locator(`[data-sends="${sent}"]`).first();
    const [word, ...rest] = line.split(' ');
    const isRoll = word === 'roll' || word === 'target';
    if (isRoll) await touch(...(rest.length === 5 ? seen(page, rest) : rest));
    else if (await sending(line).isVisible()) await touch(sending(line));
    else if (word === 'shield') await touch(new RegExp(`^${rest[0]} (now|stays)`), sending(line));
    else if (word === 'end') await touch(/^End turn/, 'End turn anyway');
    else if (word === 'move') await touch(cell(page, line), sending(line));
    else if (rest[0] === 'end') {
      await touch(cell(page, `move ${word}`));
      if (await sending(line).isVisible()) await touch(sending(line));
      else await touch(sending(`move ${word}`)).then(async () => (taps += await enter(page, 'end')));
    } else {
      const [card, from, to] = rest;
      const named = button(page, new RegExp(`^${card}( |$)`));
      if (!(await named.isVisible())) await touch(KINDS[card[0]]);
      await touch(named);
      if (card[0] === 'S') await touch(`${card} anyway`);
      if (to) await touch(`Key on ${from}`, cell(page, line));
      if (card[0] === 'X') await Promise.resolve(asked()).then(() => touch(sending(line)));
    }
    return taps;
  };
