// What the six pickers show for one job, and the edit that each choice makes.

import type { OutlineClass } from '#host';
import { combinerRecipes } from './combiners.ts';
import { groupingRecipes, sortRecipes } from './comparators.ts';
import { DriverEdit, type SourceChange } from './driver-edit.ts';
import { io, ofApi, SETTERS, type Slot, simpleName, splitLibraryName } from './hadoop-names.ts';
import { chooseSite, type JobClues, type JobSite, settingOf } from './job-site.ts';
import { keyParts } from './key-parts.ts';
import { libraryClasses } from './library-choices.ts';
import { requestedMapTasks, setMapTasks } from './map-tasks.ts';
import { partitionerRecipes } from './partitioners.ts';
import { Modifier, type Program, typeArguments } from './program.ts';
import type { JobTypes, Recipe } from './recipe.ts';

export interface ShownJob extends JobClues {
  /** The map output's classes as the run resolved them. */
  readonly keyClass: string;
  readonly valueClass: string;
  /** Some of the keys that the mappers wrote, as text. */
  readonly keys: readonly string[];
}

/** `id` stays the same from one compilation to the next. */
export type Choice = { readonly id: string } & (
  | { readonly origin: 'default' }
  | { readonly origin: 'source' | 'hadoop'; readonly label: string; readonly isReducer: boolean }
  | { readonly origin: 'expression'; readonly label: string }
  | { readonly origin: 'recipe'; readonly recipe: Recipe }
);

const DEFAULT: Choice = { id: '', origin: 'default' };

const RECIPES: Record<Slot, (types: JobTypes) => Recipe[]> = {
  partitioner: partitionerRecipes,
  sort: sortRecipes,
  combiner: combinerRecipes,
  grouping: groupingRecipes,
};

const ANY_WRITABLE = ['java.lang.Object', io('Writable'), io('WritableComparable'), io('BinaryComparable')];

export class JobPickers {
  private readonly types: JobTypes;

  /** Undefined if the program configures no job. */
  static of(program: Program, shown?: ShownJob): JobPickers | undefined {
    const site = chooseSite(program, shown);
    return site && new JobPickers(program, site, shown);
  }

  private constructor(
    private readonly program: Program,
    private readonly site: JobSite,
    shown: ShownJob | undefined,
  ) {
    const outputClass = (side: string, resolved: string | undefined): string | undefined =>
      this.classSetBy(`setMapOutput${side}Class`) ?? this.classSetBy(`setOutput${side}Class`) ?? resolved;
    const key = outputClass('Key', shown?.keyClass) ?? io('LongWritable');
    const value = outputClass('Value', shown?.valueClass) ?? io('Text');
    this.types = { api: site.api, key, value, parts: keyParts(program, key, shown?.keys ?? [], site.last.range) };
  }

  /** Undefined unless the source gives it as a constant. */
  get reducers(): number | undefined {
    const constant = settingOf(this.site, 'setNumReduceTasks')?.constant;
    return constant ? Number(constant) : undefined;
  }

  /** Undefined until the picker has been used. */
  get mapTasks(): number | undefined {
    return requestedMapTasks(this.program, this.site);
  }

  current(slot: Slot): Choice {
    const argument = settingOf(this.site, SETTERS[slot][this.site.api]);
    if (!argument) return DEFAULT;
    if (argument.classLiteral) return this.classChoice(argument.classLiteral);
    const label = this.program.textOf(argument.range);
    return { id: `expression ${label}`, origin: 'expression', label };
  }

  choices(slot: Slot): Choice[] {
    const fitting = this.program.outline.classes.filter((type) => this.fits(slot, type)).map(({ name }) => name);
    // A map-only job's key need not be comparable.
    const key = this.program.findClass(this.types.key);
    const lacksOrder = ['sort', 'grouping'].includes(slot) && key && !typeArguments(key, io('WritableComparable'));
    const unwritten = (lacksOrder ? [] : RECIPES[slot](this.types)).filter(
      ({ idea, name }) => idea === 'own' || !fitting.some((other) => simpleName(other) === name),
    );
    const listed = [
      DEFAULT,
      ...[...fitting, ...libraryClasses(slot, this.types)].map((name) => this.classChoice(name)),
      ...unwritten.map((recipe): Choice => ({ id: `recipe ${recipe.name}`, origin: 'recipe', recipe })),
    ];
    const current = this.current(slot);
    return listed.some(({ id }) => id === current.id) ? listed : [...listed, current];
  }

  choose(slot: Slot, choice: Choice): SourceChange {
    const edit = new DriverEdit(this.program, this.site);
    const setter = SETTERS[slot][this.site.api];
    if (choice.origin === 'default') edit.unset(setter);
    else if (choice.origin === 'recipe') {
      const name = this.freeName(choice.recipe.name);
      edit.set(setter, `${name}.class`);
      edit.addMember(choice.recipe.write(name, edit.use));
    } else if (choice.origin !== 'expression') edit.set(setter, `${edit.use(choice.id)}.class`);
    return edit.finish(choice.origin === 'recipe' ? 'last' : 'first');
  }

  setReducers(count: number): SourceChange {
    const edit = new DriverEdit(this.program, this.site);
    edit.set('setNumReduceTasks', String(count));
    return edit.finish();
  }

  setMapTasks(count: number): SourceChange {
    return setMapTasks(this.program, this.site, count);
  }

  private classSetBy(setter: string): string | undefined {
    return settingOf(this.site, setter)?.classLiteral || undefined;
  }

  private classChoice(name: string): Choice {
    const isReducer = name === this.classSetBy('setReducerClass');
    if (!this.program.findClass(name)) {
      return { id: name, origin: 'hadoop', label: splitLibraryName(name).path, isReducer };
    }
    const namesakes = this.program.outline.classes.filter((type) => simpleName(type.name) === simpleName(name));
    return { id: name, origin: 'source', label: namesakes.length > 1 ? name : simpleName(name), isReducer };
  }

  private freeName(wanted: string): string {
    const taken = new Set(this.program.outline.classes.map(({ name }) => simpleName(name)));
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted}${number}`;
    return name;
  }

  private fits(slot: Slot, type: OutlineClass): boolean {
    const isAbstract = type.modifiers & (Modifier.abstract | Modifier.interface);
    if (isAbstract || !this.program.isAccessible(type, this.site.last.range)) return false;
    const { api, key, value } = this.types;
    const takes = (supertype: string, wanted: readonly string[]): boolean =>
      typeArguments(type, supertype)?.every((declared, index) => this.accepts(declared, wanted[index] ?? '')) ?? false;
    if (slot === 'partitioner') return takes(ofApi(api, 'Partitioner'), [key, value]);
    if (slot === 'combiner') return takes(ofApi(api, 'Reducer'), [key, value, key, value]);
    // A WritableComparator names its key class only in its call of the constructor.
    const compared = this.program.outline.calls.find(
      (call) =>
        call.enclosingClass === type.name && call.owner === io('WritableComparator') && call.method === '<init>',
    )?.arguments[0]?.classLiteral;
    return takes(io('RawComparator'), [key]) && (!compared || this.accepts(compared, key));
  }

  private accepts(declaredType: string, actual: string): boolean {
    const declared = declaredType.replace(/<.*/, '');
    const isTypeVariable = !declared.includes('.') && !this.program.findClass(declared);
    const isSupertype = typeArguments(this.program.findClass(actual), declared) !== undefined;
    return declared === actual || isTypeVariable || isSupertype || ANY_WRITABLE.includes(declared);
  }
}
