import hotspotCard from "./hotspot-card.css";
import layout from "./layout.css";
import notices from "./notices.css";
import map from "./panels/map.css";
import panels from "./panels/panels.css";
import screens from "./screens.css";
import sheet from "./sheet.css";
import theme from "./theme.css";
import widgets from "./widgets.css";

/** Of two rules that weigh the same the later wins, so the general sheets come first. */
const SHEETS = [theme, widgets, layout, screens, sheet, panels, hotspotCard, map, notices];

export const STYLES = SHEETS.join("\n");
