import { EmberwalkError, type Problem } from "../../core/error";
import { parseOrRefuse } from "../../core/parse-or-refuse";
import { Registry } from "../../core/registry";
import { suggestName } from "../../core/suggest";
import { refuseOversize } from "./oversize";
import { planEffect, type EffectPlan } from "./plan";
import { resolveEffect, type StyleSource } from "./resolve";
import { effectSchema, type EffectDefinition, type EffectInput } from "./schema";

/** Effect definitions by name. They may name each other, and be defined in any order. */
export class EffectLibrary {
  private readonly definitions = new Registry<EffectDefinition>("effect");
  private readonly resolved = new Map<string, EffectPlan>();

  constructor(effects: Record<string, EffectInput> = {}) {
    for (const [name, effect] of Object.entries(effects)) this.define(name, effect);
  }

  /** Adds an effect, or replaces the one of that name. A bad one is refused with field paths. */
  define(name: string, effect: EffectInput): void {
    refuseOversize(effect, name);
    const definition = parseOrRefuse(effectSchema, effect, name);
    if (this.definitions.has(name)) this.definitions.remove(name);
    this.definitions.add(name, definition);
    this.resolved.clear();
  }

  has(name: string): boolean {
    return this.definitions.has(name);
  }

  get(name: string): EffectDefinition {
    return this.definitions.get(name);
  }

  names(): string[] {
    return this.definitions.names();
  }

  /** The names of an effect's styles, its default first. */
  stylesOf(name: string): string[] {
    const { style, styles } = this.get(name);
    return [style, ...Object.keys(styles)];
  }

  /** One style of an effect, joined with every effect that its events feed. */
  resolve(name: string, style = this.get(name).style): EffectPlan {
    const key = JSON.stringify([name, style]);
    const effect =
      this.resolved.get(key) ??
      planEffect(
        resolveEffect(this.source(name, style), (other, field) => this.fedSource(other, field)),
      );
    this.resolved.set(key, effect);
    return effect;
  }

  private source(name: string, style: string): StyleSource {
    const definition = this.get(name);
    if (style === definition.style) return { definition, style: definition, path: [name] };
    if (!Object.hasOwn(definition.styles, style)) {
      throw new EmberwalkError({
        message: `The effect "${name}" has no style "${style}".`,
        hint: suggestName(style, this.stylesOf(name)),
      });
    }
    return { definition, style: definition.styles[style], path: [name, "styles", style] };
  }

  private fedSource(name: string, field: Problem["field"]): StyleSource {
    if (this.has(name)) return this.source(name, this.get(name).style);
    const hint = suggestName(name, this.names());
    throw new EmberwalkError({ field, message: `There is no effect "${name}".`, hint });
  }
}
