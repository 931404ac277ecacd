import * as z from "zod";
import { reference } from "../fields";

export const kiosk = z
  .object({
    idleSeconds: z
      .number()
      .positive()
      .default(90)
      .describe("Seconds without activity after which a visit is over. Default 90."),
    attract: z
      .union([reference("tour"), z.literal(false)])
      .optional()
      .describe(
        "The id of the tour that plays between visits, or false for none. Default: the first that can be flown, or else a flight between the scene's views.",
      ),
    reloadAt: z
      .string()
      .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'Write a time of day from "00:00" to "23:59".')
      .optional()
      .describe('The local time of a daily reload, such as "04:00". Default: none.'),
    pin: z
      .string()
      .regex(/^\d{4,8}$/, 'Write 4 to 8 digits in quotes, such as "0427".')
      .optional()
      .describe("Digits that the operator's panel asks for. Default: it asks for none."),
  })
  .describe("Settings for an unattended display.");

export type KioskData = z.output<typeof kiosk>;
