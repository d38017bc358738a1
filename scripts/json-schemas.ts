// Generates the JSON Schemas that editors use. zod describes only the canonical form of each value, so this adds the
// other forms that Rubricon accepts: a single value for a list, a string for a mapping, and null for an optional key.
import { z } from 'zod';
import { EXTENSION_KEY_PATTERN } from '../src/common/input/yaml-file.ts';
import { configSchema } from '../src/runner/config/config-schema.ts';
import { environmentSchema, taskFileSchema } from '../src/suite/formats/native/schema.ts';
import { referencesSchema } from '../src/suite/references.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** An editor parses `1.10` as a number, whereas Rubricon reads every scalar as a string. */
const SCALAR_TYPES = ['string', 'number', 'boolean'];

/** Lists the values of a boolean or an enum. zod describes them as strings, since each is piped from a string schema. */
function addPipedEnumValues({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodType; jsonSchema: JsonSchema }): void {
  const { out: outputSchema } = zodSchema._zod.def as { out?: z.ZodType };
  if (outputSchema instanceof z.ZodEnum) jsonSchema.enum = outputSchema.options;
  if (outputSchema instanceof z.ZodBoolean) jsonSchema.enum = [true, false, 'yes', 'no', 'on', 'off'];
  if (jsonSchema.enum) delete jsonSchema.type;
}

function createJsonSchema(title: string, zodSchema: z.ZodType): JsonSchema {
  const definitions: Record<string, JsonSchema> = {};

  /** Returns a reference to `objectSchema`, which is defined under `key`, or under `key-2` and so on if that is taken. */
  function addDefinition(objectSchema: JsonSchema, key: string): JsonSchema {
    const isTaken = (name: string) =>
      name in definitions && JSON.stringify(definitions[name]) !== JSON.stringify(objectSchema);
    let name = key;
    for (let suffix = 2; isTaken(name); suffix++) name = `${key}-${suffix}`;
    definitions[name] = objectSchema;
    return { $ref: `#/definitions/${name}` };
  }

  function convertObjectSchema({ properties = {}, required = [] }: JsonSchema): JsonSchema {
    const entries = Object.entries(properties as Record<string, JsonSchema>).map(([key, propertySchema]) => {
      const { description, default: defaultValue } = propertySchema;
      const anyOf = [...listAcceptedForms(propertySchema, key), ...(required.includes(key) ? [] : [{ type: 'null' }])];
      return [key, { description, default: typeof defaultValue === 'object' ? undefined : defaultValue, anyOf }];
    });
    return { type: 'object', properties: Object.fromEntries(entries), required, additionalProperties: false };
  }

  /** Returns a schema for each form in which the value of `key` can be written. */
  function listAcceptedForms(valueSchema: JsonSchema, key: string): object[] {
    const { description: _description, default: _default, shorthandKey, ...schema } = valueSchema;
    if (schema.anyOf) return schema.anyOf.flatMap((form) => listAcceptedForms(form, key));
    if (schema.type === 'array') {
      const itemForms = listAcceptedForms(schema.items as JsonSchema, key);
      return [...itemForms, { ...schema, items: { anyOf: itemForms } }];
    }
    if (schema.properties) {
      const shorthandForms =
        typeof shorthandKey === 'string'
          ? listAcceptedForms(schema.properties[shorthandKey] as JsonSchema, shorthandKey)
          : [];
      return [addDefinition(convertObjectSchema(schema), key), ...shorthandForms.filter((form) => !('items' in form))];
    }
    if (schema.type === 'object') {
      const anyOf = listAcceptedForms(schema.additionalProperties as JsonSchema, key);
      return [{ ...schema, additionalProperties: { anyOf } }];
    }
    return [schema.type === 'string' ? { ...schema, type: SCALAR_TYPES, format: undefined } : schema];
  }

  const options = { io: 'input', target: 'draft-7', override: addPipedEnumValues } as const;
  const { $schema, ...rootSchema } = z.toJSONSchema(zodSchema, options);
  const patternProperties = { [EXTENSION_KEY_PATTERN.source]: true };
  return { $schema, title, ...convertObjectSchema(rootSchema), patternProperties, definitions };
}

/** The schemas by name. Each is written to schemas/NAME.schema.json. */
export const JSON_SCHEMAS = {
  rubricon: createJsonSchema("Rubricon's config", configSchema),
  task: createJsonSchema('A Rubricon task, a file that it extends, or a recipe', taskFileSchema),
  environment: createJsonSchema('The environment of a Rubricon task', environmentSchema),
  references: createJsonSchema('The references of a Rubricon task', referencesSchema),
};
