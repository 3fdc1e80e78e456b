import { byId, html, styled } from "../page/dom.js";
import type { Channel, ChannelGroup } from "../playback/playback.js";
import type { Curves } from "./curves.js";

const MOST_NODES = 300;
const MOST_INDENTS = 10;

/** Lists the nodes in their hierarchy, each with a switch for the curve of each of its channels. */
export function showTrackList(groups: readonly ChannelGroup[], curves: Curves): void {
  const filter = byId<HTMLInputElement>("track-filter");
  const showStill = byId<HTMLInputElement>("show-still");

  const chip = (channel: Channel) => {
    const label = `${channel.node} ${channel.property}`;
    const button = html("button", { title: label, ariaLabel: label }, channel.property);
    button.ariaPressed = `${curves.has(channel)}`;
    button.onclick = () => {
      curves.toggle(channel);
      button.ariaPressed = `${curves.has(channel)}`;
    };
    return button;
  };

  const row = ({ name, depth, channels }: ChannelGroup) => {
    const shown = channels.filter((channel) => showStill.checked || curves.has(channel) || channel.moves());
    const item = html(
      "li",
      {},
      html("span", { className: "name", title: name }, name),
      html("div", {}, ...shown.map(chip)),
    );
    return styled(item, { depth: Math.min(depth, MOST_INDENTS) });
  };

  const draw = () => {
    const matches = (text: string) => text.toLowerCase().includes(filter.value.trim().toLowerCase());
    const found = groups.filter(
      ({ name, channels }) => matches(name) || channels.some((each) => matches(each.property)),
    );
    const rows: HTMLElement[] = found.slice(0, MOST_NODES).map(row);
    const note = (text: string) => rows.push(html("li", { className: "note" }, text));
    if (found.length > MOST_NODES) note(`${found.length - MOST_NODES} more nodes: use the filter to find them.`);
    if (found.length === 0) note(groups.length > 0 ? "Nothing matches the filter." : "Nothing is animated.");
    byId("tracks").replaceChildren(...rows);
  };

  filter.value = "";
  filter.oninput = showStill.onchange = draw;
  draw();
}
