export { Listeners } from "../core/listeners";
