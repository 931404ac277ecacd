import * as z from "zod";

export const kiosk = z
  .object({
    idleSeconds: z
      .number()
      .positive()
      .default(90)
      .describe("Seconds without input after which a visit is over. Default 90."),
  })
  .describe("Settings for an unattended display.");

export type KioskData = z.output<typeof kiosk>;
