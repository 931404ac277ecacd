export { parseOrRefuse } from "../../core/parse-or-refuse";
