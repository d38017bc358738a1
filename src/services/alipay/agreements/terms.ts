import { z } from 'zod';
import { amountSchema, createTextSchema } from '../methods/fields.ts';

const positiveIntegerSchema = createTextSchema(4)
  .pipe(z.string().regex(/^[1-9]\d*$/, 'Expected a whole number from 1'))
  .transform(Number);

const periodRuleSchema = z
  .object({
    period_type: z.enum(['DAY', 'MONTH']),
    period: positiveIntegerSchema,
    execute_time: z.iso.date(),
    single_amount: amountSchema,
    total_amount: amountSchema.optional(),
    total_payments: positiveIntegerSchema.optional(),
  })
  .refine((rule) => rule.period_type !== 'DAY' || rule.period >= 7, 'Expected a period of at least 7 days')
  .refine(
    (rule) => rule.period_type !== 'MONTH' || Number(rule.execute_time.slice(8)) <= 28,
    'Expected a monthly execute_time on day 28 or earlier',
  );

/** Parses `agreement_sign_params`, and converts its amounts to fen. */
export const agreementTermsSchema = z.object({
  product_code: z.enum(['GENERAL_WITHHOLDING', 'CYCLE_PAY_AUTH']).optional(),
  personal_product_code: createTextSchema(64),
  sign_scene: createTextSchema(64),
  access_params: z.object({ channel: createTextSchema(32) }),
  period_rule_params: periodRuleSchema,
  external_agreement_no: createTextSchema(32)
    .pipe(z.string().regex(/^[A-Za-z0-9]+$/, 'Expected only letters and digits'))
    .optional(),
  external_logon_id: createTextSchema(100).optional(),
  sign_notify_url: createTextSchema(256).optional(),
});
export type AgreementTerms = z.infer<typeof agreementTermsSchema>;
