export const id = 462;
export const ids = [462];
export const modules = {

/***/ 21937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ AsnConvert)
});

// EXTERNAL MODULE: ./node_modules/asn1js/build/index.js + 5 modules
var build = __webpack_require__(13036);
// EXTERNAL MODULE: ./node_modules/@peculiar/utils/build/bytes/buffer-source.js
var buffer_source = __webpack_require__(32139);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/enums.js
var enums = __webpack_require__(57952);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/converters.js
var converters = __webpack_require__(53188);
;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/errors/schema_validation.js
// src/errors/schema_validation.ts
var AsnSchemaValidationError = class extends Error {
	schemas = [];
};


// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/helper.js
var helper = __webpack_require__(60757);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/storage.js + 1 modules
var storage = __webpack_require__(59701);
;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/parser.js







// src/parser.ts
var AsnParser = class {
	static parse(data, target, options) {
		const asn1Parsed = build.fromBER((0,buffer_source/* toArrayBuffer */.XA)(data), options?.berOptions);
		if (asn1Parsed.result.error) throw new Error(asn1Parsed.result.error);
		return this.fromASN(asn1Parsed.result, target, options);
	}
	static fromASN(asn1Schema, target, options) {
		try {
			if ((0,helper/* isConvertible */.K2)(target)) return new target().fromASN(asn1Schema);
			const schema = storage/* schemaStorage */.J.get(target);
			storage/* schemaStorage */.J.cache(target);
			const choiceResult = this.handleChoiceTypes(asn1Schema, schema, target, options);
			if (choiceResult?.result) return choiceResult.result;
			const comparedSchema = this.compareSchema(asn1Schema, target, schema.schema);
			const res = new target();
			this.clearChoiceProperties(res, schema, (key) => Boolean(comparedSchema.result[key]));
			if ((0,helper/* isTypeOfArray */.Hz)(target)) return this.handleArrayTypes(asn1Schema, schema, target, options);
			this.processSchemaItems(schema, comparedSchema, res, options);
			return res;
		} catch (error) {
			if (error instanceof AsnSchemaValidationError) error.schemas.push(target.name);
			throw error;
		}
	}
	static handleChoiceTypes(asn1Schema, schema, target, options) {
		if (asn1Schema.constructor === build.Constructed && schema.type === 2 && asn1Schema.idBlock.tagClass === 3) for (const key in schema.items) {
			const schemaItem = schema.items[key];
			if (schemaItem.context === asn1Schema.idBlock.tagNumber && schemaItem.implicit && !schemaItem.repeated) {
				if (typeof schemaItem.type === "function" && storage/* schemaStorage */.J.has(schemaItem.type)) {
					const fieldSchema = storage/* schemaStorage */.J.get(schemaItem.type);
					if (fieldSchema && fieldSchema.type === 0) {
						const newSeq = new build.Sequence();
						if ("value" in asn1Schema.valueBlock && Array.isArray(asn1Schema.valueBlock.value) && "value" in newSeq.valueBlock) {
							newSeq.valueBlock.value = asn1Schema.valueBlock.value;
							const fieldValue = this.fromASN(newSeq, schemaItem.type, options);
							const res = new target();
							this.clearChoiceProperties(res, schema, (candidate) => candidate === key);
							res[key] = fieldValue;
							return { result: res };
						}
					}
				}
			}
		}
		return null;
	}
	static clearChoiceProperties(res, schema, isSelected) {
		if (schema.type === 2) {
			for (const key in schema.items) if (!isSelected(key) && res[key] !== void 0) res[key] = void 0;
		}
	}
	static compareSchema(asn1Schema, target, targetSchema) {
		const asn1ComparedSchema = build.compareSchema({}, asn1Schema, targetSchema);
		if (!asn1ComparedSchema.verified) throw new AsnSchemaValidationError(`Data does not match to ${target.name} ASN1 schema.${asn1ComparedSchema.result.error ? ` ${asn1ComparedSchema.result.error}` : ""}`);
		return asn1ComparedSchema;
	}
	static getAsn1Type(type) {
		const typeName = enums/* AsnPropTypes */.x[type];
		const Asn1Type = build[typeName];
		if (!Asn1Type) throw new Error(`Cannot get '${typeName}' class from asn1js module`);
		return Asn1Type;
	}
	static assertItemTypes(items, itemType) {
		if (itemType === 1 || items.length === 0) return;
		const isPrimitive = typeof itemType === "number";
		const itemSchema = isPrimitive ? new (this.getAsn1Type(itemType))() : new itemType().toSchema("");
		const itemName = isPrimitive ? enums/* AsnPropTypes */.x[itemType] : itemType.name;
		if (!("idBlock" in itemSchema)) return;
		const { tagClass, tagNumber } = itemSchema.idBlock;
		for (const [index, item] of items.entries()) if (item.idBlock.tagClass !== tagClass || item.idBlock.tagNumber !== tagNumber) throw new AsnSchemaValidationError(`Item ${index} of the ASN.1 parsed value is not of type ${itemName}.`);
	}
	static handleArrayTypes(asn1Schema, schema, target, options) {
		const items = this.getConstructedItems(asn1Schema);
		const itemType = schema.itemType;
		if (typeof itemType === "number" || (0,helper/* isConvertible */.K2)(itemType)) this.assertItemTypes(items, itemType);
		if (typeof itemType === "number") {
			const converter = (0,converters/* defaultConverter */.W3)(itemType);
			if (!converter) throw new Error(`Cannot get default converter for array item of ${target.name} ASN1 schema`);
			return target.from(items, (element) => converter.fromASN(element));
		} else return target.from(items, (element) => this.fromASN(element, itemType, options));
	}
	static processSchemaItems(schema, asn1ComparedSchema, res, options) {
		for (const key in schema.items) {
			const asn1SchemaValue = asn1ComparedSchema.result[key];
			if (!asn1SchemaValue) continue;
			const schemaItem = schema.items[key];
			const schemaItemType = schemaItem.type;
			let parsedValue;
			if (typeof schemaItemType === "number" || (0,helper/* isConvertible */.K2)(schemaItemType)) parsedValue = this.processPrimitiveSchemaItem(asn1SchemaValue, schemaItem, schemaItemType, options);
			else parsedValue = this.processComplexSchemaItem(asn1SchemaValue, schemaItem, schemaItemType, options);
			if (parsedValue && typeof parsedValue === "object" && "value" in parsedValue && "raw" in parsedValue) {
				res[key] = parsedValue.value;
				res[`${key}Raw`] = parsedValue.raw;
			} else res[key] = parsedValue;
		}
	}
	static processPrimitiveSchemaItem(asn1SchemaValue, schemaItem, schemaItemType, options) {
		const converter = schemaItem.converter ?? ((0,helper/* isConvertible */.K2)(schemaItemType) ? new schemaItemType() : null);
		if (!converter) throw new Error("Converter is empty");
		if (schemaItem.repeated) return this.processRepeatedPrimitiveItem(asn1SchemaValue, schemaItem, converter, options);
		else return this.processSinglePrimitiveItem(asn1SchemaValue, schemaItem, schemaItemType, converter, options);
	}
	static processRepeatedPrimitiveItem(asn1SchemaValue, schemaItem, converter, options) {
		if (schemaItem.implicit) {
			const newItem = new (schemaItem.repeated === "sequence" ? build.Sequence : build.Set)();
			newItem.valueBlock = asn1SchemaValue.valueBlock;
			const newItemAsn = build.fromBER(newItem.toBER(false), options?.berOptions);
			if (newItemAsn.offset === -1) throw new Error(`Cannot parse the child item. ${newItemAsn.result.error}`);
			const items = this.getConstructedItems(newItemAsn.result);
			this.assertItemTypes(items, schemaItem.type);
			return Array.from(items, (element) => converter.fromASN(element));
		} else return Array.from(this.getConstructedItems(asn1SchemaValue), (element) => converter.fromASN(element));
	}
	static getConstructedItems(asn1Value) {
		if (!("value" in asn1Value.valueBlock && Array.isArray(asn1Value.valueBlock.value))) throw new Error("Cannot get items from the ASN.1 parsed value. ASN.1 object is not constructed.");
		return asn1Value.valueBlock.value;
	}
	static processSinglePrimitiveItem(asn1SchemaValue, schemaItem, schemaItemType, converter, options) {
		let value = asn1SchemaValue;
		if (schemaItem.implicit) {
			let newItem;
			if ((0,helper/* isConvertible */.K2)(schemaItemType)) newItem = new schemaItemType().toSchema("");
			else newItem = new (this.getAsn1Type(schemaItemType))();
			if (schemaItemType === 27 && "valueHexView" in value.valueBlock && value.valueBlock.valueHexView.byteLength > 0) throw new AsnSchemaValidationError("Cannot parse the IMPLICIT Null value. NULL contents must be empty");
			newItem.valueBlock = value.valueBlock;
			const reparsed = build.fromBER(newItem.toBER(false), options?.berOptions);
			if (reparsed.offset === -1) {
				const typeName = typeof schemaItemType === "number" ? enums/* AsnPropTypes */.x[schemaItemType] : schemaItemType.name;
				throw new AsnSchemaValidationError(`Cannot parse the IMPLICIT ${typeName} value. ${reparsed.result.error}`);
			}
			value = reparsed.result;
		}
		return converter.fromASN(value);
	}
	static processComplexSchemaItem(asn1SchemaValue, schemaItem, schemaItemType, options) {
		if (schemaItem.repeated) return Array.from(this.getConstructedItems(asn1SchemaValue), (element) => this.fromASN(element, schemaItemType, options));
		else {
			const valueToProcess = this.handleImplicitTagging(asn1SchemaValue, schemaItem, schemaItemType);
			const parsedValue = this.fromASN(valueToProcess, schemaItemType, options);
			if (schemaItem.raw) return {
				value: parsedValue,
				raw: asn1SchemaValue.valueBeforeDecodeView
			};
			return parsedValue;
		}
	}
	static handleImplicitTagging(asn1SchemaValue, schemaItem, schemaItemType) {
		if (schemaItem.implicit && typeof schemaItem.context === "number") {
			const schema = storage/* schemaStorage */.J.get(schemaItemType);
			if (schema.type === 0) {
				const newSeq = new build.Sequence();
				if ("value" in asn1SchemaValue.valueBlock && Array.isArray(asn1SchemaValue.valueBlock.value) && "value" in newSeq.valueBlock) {
					newSeq.valueBlock.value = asn1SchemaValue.valueBlock.value;
					return newSeq;
				}
			} else if (schema.type === 1) {
				const newSet = new build.Set();
				if ("value" in asn1SchemaValue.valueBlock && Array.isArray(asn1SchemaValue.valueBlock.value) && "value" in newSet.valueBlock) {
					newSet.valueBlock.value = asn1SchemaValue.valueBlock.value;
					return newSet;
				}
			}
		}
		return asn1SchemaValue;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/serializer.js






// src/serializer.ts
var AsnSerializer = class AsnSerializer {
	static serialize(obj) {
		if (obj instanceof build.BaseBlock) return obj.toBER(false);
		return this.toASN(obj).toBER(false);
	}
	static toASN(obj) {
		if (obj && typeof obj === "object" && (0,helper/* isConvertible */.K2)(obj)) return obj.toASN();
		if (!(obj && typeof obj === "object")) throw new TypeError("Parameter 1 should be type of Object.");
		const target = obj.constructor;
		const schema = storage/* schemaStorage */.J.get(target);
		storage/* schemaStorage */.J.cache(target);
		let asn1Value = [];
		if (!schema.itemType && schema.type === 2) {
			const selectedChoiceKeys = Object.keys(schema.items).filter((key) => !this.isDefaultOrUnset(schema.items[key], key, target, obj[key]));
			if (selectedChoiceKeys.length > 1) throw new Error(`Schema '${target.name}' has wrong data. Choice must have only one selected alternative, but got: ${selectedChoiceKeys.join(", ")}.`);
		}
		if (schema.itemType) {
			if (!Array.isArray(obj)) throw new TypeError("Parameter 1 should be type of Array.");
			if (typeof schema.itemType === "number") {
				const converter = (0,converters/* defaultConverter */.W3)(schema.itemType);
				if (!converter) throw new Error(`Cannot get default converter for array item of ${target.name} ASN1 schema`);
				asn1Value = obj.map((o) => converter.toASN(o));
			} else asn1Value = obj.map((o) => this.toAsnItem({ type: schema.itemType }, "[]", target, o));
		} else for (const key in schema.items) {
			const schemaItem = schema.items[key];
			const objProp = obj[key];
			if (this.isDefaultOrUnset(schemaItem, key, target, objProp)) continue;
			const asn1Item = AsnSerializer.toAsnItem(schemaItem, key, target, objProp);
			if (typeof schemaItem.context === "number") {
				if (schemaItem.implicit) {
					if (!schemaItem.repeated && (typeof schemaItem.type === "number" || (0,helper/* isConvertible */.K2)(schemaItem.type))) {
						const value = {};
						value.valueHex = asn1Item instanceof build.Null ? (0,buffer_source/* toArrayBuffer */.XA)(asn1Item.valueBeforeDecodeView) : asn1Item.valueBlock.toBER();
						asn1Value.push(new build.Primitive({
							optional: schemaItem.optional,
							idBlock: {
								tagClass: 3,
								tagNumber: schemaItem.context
							},
							...value
						}));
					} else asn1Value.push(new build.Constructed({
						optional: schemaItem.optional,
						idBlock: {
							tagClass: 3,
							tagNumber: schemaItem.context
						},
						value: asn1Item.valueBlock.value
					}));
				} else asn1Value.push(new build.Constructed({
					optional: schemaItem.optional,
					idBlock: {
						tagClass: 3,
						tagNumber: schemaItem.context
					},
					value: [asn1Item]
				}));
			} else if (schemaItem.repeated) asn1Value = asn1Value.concat(asn1Item);
			else asn1Value.push(asn1Item);
		}
		let asnSchema;
		switch (schema.type) {
			case 0:
				asnSchema = new build.Sequence({ value: asn1Value });
				break;
			case 1:
				asnSchema = new build.Set({ value: asn1Value });
				break;
			case 2:
				if (!asn1Value[0]) throw new Error(`Schema '${target.name}' has wrong data. Choice cannot be empty.`);
				asnSchema = asn1Value[0];
		}
		return asnSchema;
	}
	static isSerializable(obj) {
		return (0,helper/* isConvertible */.K2)(obj) || storage/* schemaStorage */.J.has(obj.constructor);
	}
	static isDefaultOrUnset(schemaItem, key, target, objProp) {
		const { defaultValue } = schemaItem;
		if (objProp === void 0 || defaultValue === objProp) return true;
		if (schemaItem.repeated && Array.isArray(defaultValue) && Array.isArray(objProp) && !(this.isSerializable(defaultValue) && this.isSerializable(objProp))) return defaultValue.length === objProp.length && (0,helper/* isArrayEqual */.Ob)(this.toAsnItem(schemaItem, key, target, defaultValue).toBER(false), this.toAsnItem(schemaItem, key, target, objProp).toBER(false));
		return typeof defaultValue === "object" && typeof objProp === "object" && (0,helper/* isArrayEqual */.Ob)(this.serialize(defaultValue), this.serialize(objProp));
	}
	static toAsnItem(schemaItem, key, target, objProp) {
		let asn1Item;
		if (typeof schemaItem.type === "number") {
			const converter = schemaItem.converter;
			if (!converter) throw new Error(`Property '${key}' doesn't have converter for type ${enums/* AsnPropTypes */.x[schemaItem.type]} in schema '${target.name}'`);
			if (schemaItem.repeated) {
				if (!Array.isArray(objProp)) throw new TypeError("Parameter 'objProp' should be type of Array.");
				const items = Array.from(objProp, (element) => converter.toASN(element));
				asn1Item = new (schemaItem.repeated === "sequence" ? build.Sequence : build.Set)({ value: items });
			} else asn1Item = converter.toASN(objProp);
		} else if (schemaItem.repeated) {
			if (!Array.isArray(objProp)) throw new TypeError("Parameter 'objProp' should be type of Array.");
			const items = Array.from(objProp, (element) => this.toASN(element));
			asn1Item = new (schemaItem.repeated === "sequence" ? build.Sequence : build.Set)({ value: items });
		} else asn1Item = this.toASN(objProp);
		return asn1Item;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/convert.js




// src/convert.ts
var AsnConvert = class AsnConvert {
	static serialize(obj) {
		return AsnSerializer.serialize(obj);
	}
	static parse(data, target, options) {
		return AsnParser.parse(data, target, options);
	}
	static toString(data, options) {
		const buf = (0,buffer_source/* isBufferSource */.W$)(data) ? (0,buffer_source/* toArrayBuffer */.XA)(data) : AsnConvert.serialize(data);
		const asn = build.fromBER(buf, options?.berOptions);
		if (asn.offset === -1) throw new Error(`Cannot decode ASN.1 data. ${asn.result.error}`);
		return asn.result.toString();
	}
};



/***/ }),

/***/ 53188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W3: () => (/* binding */ defaultConverter),
/* harmony export */   op: () => (/* binding */ AsnIntegerArrayBufferConverter)
/* harmony export */ });
/* unused harmony exports AsnAnyConverter, AsnBitStringConverter, AsnBmpStringConverter, AsnBooleanConverter, AsnCharacterStringConverter, AsnConstructedOctetStringConverter, AsnEnumeratedConverter, AsnGeneralStringConverter, AsnGeneralizedTimeConverter, AsnGraphicStringConverter, AsnIA5StringConverter, AsnIntegerBigIntConverter, AsnIntegerConverter, AsnNullConverter, AsnNumericStringConverter, AsnObjectIdentifierConverter, AsnOctetStringConverter, AsnPrintableStringConverter, AsnRelativeObjectIdentifierConverter, AsnTeletexStringConverter, AsnUTCTimeConverter, AsnUniversalStringConverter, AsnUtf8StringConverter, AsnVideotexStringConverter, AsnVisibleStringConverter */
/* harmony import */ var asn1js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13036);
/* harmony import */ var _peculiar_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32139);
/* harmony import */ var _types_octet_string_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42590);




// src/converters.ts
const AsnAnyConverter = {
	fromASN: (value) => value instanceof asn1js__WEBPACK_IMPORTED_MODULE_0__.Null ? null : (0,_peculiar_utils__WEBPACK_IMPORTED_MODULE_1__/* .toArrayBuffer */ .XA)(value.valueBeforeDecodeView),
	toASN: (value) => {
		if (value === null) return new asn1js__WEBPACK_IMPORTED_MODULE_0__.Null();
		const schema = asn1js__WEBPACK_IMPORTED_MODULE_0__.fromBER(value, {
			maxDepth: 1e400,
			maxNodes: 1e400,
			maxContentLength: 1e400
		});
		if (schema.result.error) throw new Error(schema.result.error);
		return schema.result;
	}
};
const AsnIntegerConverter = {
	fromASN: (value) => value.valueBlock.valueHexView.byteLength >= 4 ? value.valueBlock.toString() : value.valueBlock.valueDec,
	toASN: (value) => {
		if (typeof value === "string" && /^\s*[+-]?\d+\s*$/.test(value)) {
			const exact = BigInt(value);
			const numeric = +value;
			if (Number.isInteger(numeric) && BigInt(numeric) === exact) return new asn1js__WEBPACK_IMPORTED_MODULE_0__.Integer({ value: numeric });
			return asn1js__WEBPACK_IMPORTED_MODULE_0__.Integer.fromBigInt(exact);
		}
		return new asn1js__WEBPACK_IMPORTED_MODULE_0__.Integer({ value: +value });
	}
};
const AsnEnumeratedConverter = {
	fromASN: (value) => {
		const { valueHexView: view, valueDec } = value.valueBlock;
		if (view.byteLength < 4) return valueDec;
		const negative = view[0] >= 128;
		const padding = negative ? 255 : 0;
		let offset = 0;
		while (view[offset] === padding) offset++;
		if (view.byteLength - offset <= 7) {
			let numeric = negative ? -1 : 0;
			for (; offset < view.byteLength; offset++) numeric = numeric * 256 + view[offset];
			if (Number.isSafeInteger(numeric)) return numeric;
		}
		throw new RangeError("ENUMERATED value is outside the safe integer range");
	},
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.Enumerated({ value })
};
const AsnIntegerArrayBufferConverter = {
	fromASN: (value) => (0,_peculiar_utils__WEBPACK_IMPORTED_MODULE_1__/* .toArrayBuffer */ .XA)(value.valueBlock.valueHexView),
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.Integer({ valueHex: value })
};
const AsnIntegerBigIntConverter = {
	fromASN: (value) => value.toBigInt(),
	toASN: (value) => asn1js__WEBPACK_IMPORTED_MODULE_0__.Integer.fromBigInt(value)
};
const AsnBitStringConverter = {
	fromASN: (value) => (0,_peculiar_utils__WEBPACK_IMPORTED_MODULE_1__/* .toArrayBuffer */ .XA)(value.valueBlock.valueHexView),
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.BitString({ valueHex: value })
};
const AsnObjectIdentifierConverter = {
	fromASN: (value) => value.valueBlock.toString(),
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.ObjectIdentifier({ value })
};
const AsnRelativeObjectIdentifierConverter = {
	fromASN: (value) => value.valueBlock.toString(),
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.RelativeObjectIdentifier({ value })
};
const AsnBooleanConverter = {
	fromASN: (value) => value.valueBlock.value,
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.Boolean({ value })
};
const AsnOctetStringConverter = {
	fromASN: (value) => (0,_peculiar_utils__WEBPACK_IMPORTED_MODULE_1__/* .toArrayBuffer */ .XA)(value.valueBlock.valueHexView),
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.OctetString({ valueHex: value })
};
const AsnConstructedOctetStringConverter = {
	fromASN: (value) => new _types_octet_string_js__WEBPACK_IMPORTED_MODULE_2__/* .OctetString */ .l(value.getValue()),
	toASN: (value) => value.toASN()
};
function createStringConverter(Asn1Type) {
	return {
		fromASN: (value) => value.valueBlock.value,
		toASN: (value) => new Asn1Type({ value })
	};
}
const AsnUtf8StringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.Utf8String);
const AsnBmpStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.BmpString);
const AsnUniversalStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.UniversalString);
const AsnNumericStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.NumericString);
const AsnPrintableStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.PrintableString);
const AsnTeletexStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.TeletexString);
const AsnVideotexStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.VideotexString);
const AsnIA5StringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.IA5String);
const AsnGraphicStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.GraphicString);
const AsnVisibleStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.VisibleString);
const AsnGeneralStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.GeneralString);
const AsnCharacterStringConverter = createStringConverter(asn1js__WEBPACK_IMPORTED_MODULE_0__.CharacterString);
const AsnUTCTimeConverter = {
	fromASN: (value) => value.toDate(),
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.UTCTime({ valueDate: value })
};
const AsnGeneralizedTimeConverter = {
	fromASN: (value) => value.toDate(),
	toASN: (value) => new asn1js__WEBPACK_IMPORTED_MODULE_0__.GeneralizedTime({ valueDate: value })
};
const AsnNullConverter = {
	fromASN: () => null,
	toASN: () => {
		return new asn1js__WEBPACK_IMPORTED_MODULE_0__.Null();
	}
};
function defaultConverter(type) {
	switch (type) {
		case 1: return AsnAnyConverter;
		case 4: return AsnBitStringConverter;
		case 9: return AsnBmpStringConverter;
		case 2: return AsnBooleanConverter;
		case 19: return AsnCharacterStringConverter;
		case 6: return AsnEnumeratedConverter;
		case 18: return AsnGeneralStringConverter;
		case 21: return AsnGeneralizedTimeConverter;
		case 16: return AsnGraphicStringConverter;
		case 15: return AsnIA5StringConverter;
		case 5: return AsnIntegerConverter;
		case 27: return AsnNullConverter;
		case 11: return AsnNumericStringConverter;
		case 7: return AsnObjectIdentifierConverter;
		case 28: return AsnRelativeObjectIdentifierConverter;
		case 3: return AsnOctetStringConverter;
		case 12: return AsnPrintableStringConverter;
		case 13: return AsnTeletexStringConverter;
		case 20: return AsnUTCTimeConverter;
		case 10: return AsnUniversalStringConverter;
		case 8: return AsnUtf8StringConverter;
		case 14: return AsnVideotexStringConverter;
		case 17: return AsnVisibleStringConverter;
		default: return null;
	}
}



/***/ }),

/***/ 76167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ED: () => (/* binding */ AsnProp),
/* harmony export */   F_: () => (/* binding */ AsnType)
/* harmony export */ });
/* unused harmony exports AsnChoiceType, AsnSequenceType, AsnSetType */
/* harmony import */ var _converters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53188);
/* harmony import */ var _storage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59701);



// src/decorators.ts
const AsnType = (options) => (target) => {
	let schema;
	if (!_storage_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaStorage */ .J.has(target)) {
		schema = _storage_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaStorage */ .J.createDefault(target);
		_storage_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaStorage */ .J.set(target, schema);
	} else schema = _storage_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaStorage */ .J.get(target);
	Object.assign(schema, options);
};
const AsnChoiceType = () => AsnType({ type: 2 });
const AsnSetType = (options) => AsnType({
	type: 1,
	...options
});
const AsnSequenceType = (options) => AsnType({
	type: 0,
	...options
});
const AsnProp = (options) => (target, propertyKey) => {
	let schema;
	if (!_storage_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaStorage */ .J.has(target.constructor)) {
		schema = _storage_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaStorage */ .J.createDefault(target.constructor);
		_storage_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaStorage */ .J.set(target.constructor, schema);
	} else schema = _storage_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaStorage */ .J.get(target.constructor);
	const copyOptions = Object.assign({}, options);
	if (typeof copyOptions.type === "number" && !copyOptions.converter) {
		const defaultConverter$1 = (0,_converters_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultConverter */ .W3)(options.type);
		if (!defaultConverter$1) throw new Error(`Cannot get default converter for property '${propertyKey}' of ${target.constructor.name}`);
		copyOptions.converter = defaultConverter$1;
	}
	copyOptions.raw = options.raw;
	schema.items[propertyKey] = copyOptions;
};



/***/ }),

/***/ 57952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ AsnTypeTypes),
/* harmony export */   x: () => (/* binding */ AsnPropTypes)
/* harmony export */ });
// src/enums.ts
let AsnTypeTypes = /* @__PURE__ */ function(AsnTypeTypes) {
	AsnTypeTypes[AsnTypeTypes["Sequence"] = 0] = "Sequence";
	AsnTypeTypes[AsnTypeTypes["Set"] = 1] = "Set";
	AsnTypeTypes[AsnTypeTypes["Choice"] = 2] = "Choice";
	return AsnTypeTypes;
}({});
let AsnPropTypes = /* @__PURE__ */ function(AsnPropTypes) {
	AsnPropTypes[AsnPropTypes["Any"] = 1] = "Any";
	AsnPropTypes[AsnPropTypes["Boolean"] = 2] = "Boolean";
	AsnPropTypes[AsnPropTypes["OctetString"] = 3] = "OctetString";
	AsnPropTypes[AsnPropTypes["BitString"] = 4] = "BitString";
	AsnPropTypes[AsnPropTypes["Integer"] = 5] = "Integer";
	AsnPropTypes[AsnPropTypes["Enumerated"] = 6] = "Enumerated";
	AsnPropTypes[AsnPropTypes["ObjectIdentifier"] = 7] = "ObjectIdentifier";
	AsnPropTypes[AsnPropTypes["Utf8String"] = 8] = "Utf8String";
	AsnPropTypes[AsnPropTypes["BmpString"] = 9] = "BmpString";
	AsnPropTypes[AsnPropTypes["UniversalString"] = 10] = "UniversalString";
	AsnPropTypes[AsnPropTypes["NumericString"] = 11] = "NumericString";
	AsnPropTypes[AsnPropTypes["PrintableString"] = 12] = "PrintableString";
	AsnPropTypes[AsnPropTypes["TeletexString"] = 13] = "TeletexString";
	AsnPropTypes[AsnPropTypes["VideotexString"] = 14] = "VideotexString";
	AsnPropTypes[AsnPropTypes["IA5String"] = 15] = "IA5String";
	AsnPropTypes[AsnPropTypes["GraphicString"] = 16] = "GraphicString";
	AsnPropTypes[AsnPropTypes["VisibleString"] = 17] = "VisibleString";
	AsnPropTypes[AsnPropTypes["GeneralString"] = 18] = "GeneralString";
	AsnPropTypes[AsnPropTypes["CharacterString"] = 19] = "CharacterString";
	AsnPropTypes[AsnPropTypes["UTCTime"] = 20] = "UTCTime";
	AsnPropTypes[AsnPropTypes["GeneralizedTime"] = 21] = "GeneralizedTime";
	AsnPropTypes[AsnPropTypes["DATE"] = 22] = "DATE";
	AsnPropTypes[AsnPropTypes["TimeOfDay"] = 23] = "TimeOfDay";
	AsnPropTypes[AsnPropTypes["DateTime"] = 24] = "DateTime";
	AsnPropTypes[AsnPropTypes["Duration"] = 25] = "Duration";
	AsnPropTypes[AsnPropTypes["TIME"] = 26] = "TIME";
	AsnPropTypes[AsnPropTypes["Null"] = 27] = "Null";
	AsnPropTypes[AsnPropTypes["RelativeObjectIdentifier"] = 28] = "RelativeObjectIdentifier";
	return AsnPropTypes;
}({});



/***/ }),

/***/ 60757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: () => (/* binding */ isTypeOfArray),
/* harmony export */   K2: () => (/* binding */ isConvertible),
/* harmony export */   Ob: () => (/* binding */ isArrayEqual)
/* harmony export */ });
// src/helper.ts
function isConvertible(target) {
	if (typeof target === "function" && target.prototype) {
		if (target.prototype.toASN && target.prototype.fromASN) return true;
		else return isConvertible(target.prototype);
	} else return !!(target && typeof target === "object" && "toASN" in target && "fromASN" in target);
}
function isTypeOfArray(target) {
	if (target) {
		const proto = Object.getPrototypeOf(target);
		if (proto?.prototype?.constructor === Array) return true;
		return isTypeOfArray(proto);
	}
	return false;
}
function isArrayEqual(bytes1, bytes2) {
	if (!(bytes1 && bytes2)) return false;
	if (bytes1.byteLength !== bytes2.byteLength) return false;
	const b1 = new Uint8Array(bytes1);
	const b2 = new Uint8Array(bytes2);
	for (let i = 0; i < bytes1.byteLength; i++) if (b1[i] !== b2[i]) return false;
	return true;
}



/***/ }),

/***/ 52045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ AsnArray)
/* harmony export */ });
// src/objects.ts
var AsnArray = class extends Array {
	constructor(items = []) {
		if (typeof items === "number") super(items);
		else {
			super();
			for (const item of items) this.push(item);
		}
	}
};



/***/ }),

/***/ 59701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ schemaStorage)
});

// EXTERNAL MODULE: ./node_modules/asn1js/build/index.js + 5 modules
var build = __webpack_require__(13036);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/enums.js
var enums = __webpack_require__(57952);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/helper.js
var helper = __webpack_require__(60757);
;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/schema.js



// src/schema.ts
var AsnSchemaStorage = class {
	items = /* @__PURE__ */ new WeakMap();
	nestedVertices;
	has(target) {
		return this.items.has(target);
	}
	get(target, checkSchema = false) {
		const schema = this.items.get(target);
		if (!schema) throw new Error(`Cannot get schema for '${target.prototype.constructor.name}' target`);
		if (checkSchema && !schema.schema) throw new Error(`Schema '${target.prototype.constructor.name}' doesn't contain ASN.1 schema. Call 'AsnSchemaStorage.cache'.`);
		return schema;
	}
	cache(target) {
		const schema = this.get(target);
		if (!schema.schema) schema.schema = this.create(target, true);
	}
	createDefault(target) {
		const schema = {
			type: 0,
			items: {}
		};
		const parentSchema = this.findParentSchema(target);
		if (parentSchema) {
			Object.assign(schema, parentSchema);
			schema.items = Object.assign({}, schema.items, parentSchema.items);
		}
		return schema;
	}
	create(target, useNames) {
		const vertices = this.nestedVertices ?? /* @__PURE__ */ new Map();
		this.nestedVertices = void 0;
		const schema = this.items.get(target) || this.createDefault(target);
		const asn1Value = [];
		for (const key in schema.items) {
			const item = schema.items[key];
			const name = useNames ? key : "";
			const hasContext = item.context !== null && item.context !== void 0;
			const implicit = hasContext && !!item.implicit;
			const optional = !!item.optional || item.defaultValue !== void 0;
			let asn1Item;
			const isUntaggedDefault = !item.optional && item.defaultValue !== void 0 && !hasContext && !item.repeated;
			const isUntaggedAlternative = schema.type === 2 && !hasContext && !item.repeated;
			if (typeof item.type === "number" || (0,helper/* isConvertible */.K2)(item.type) || isUntaggedDefault || isUntaggedAlternative) asn1Item = this.createByTag(item.type, name, /* @__PURE__ */ new Set([target]));
			else if (item.optional || implicit) {
				const itemSchema = this.get(item.type);
				const embedded = implicit && !item.repeated;
				if (!embedded && item.optional && itemSchema.type === 2) asn1Item = this.createByTag(item.type, item.repeated ? "" : name);
				else if (!embedded && !item.optional) asn1Item = new build.Any({ name });
				else if (hasContext && itemSchema.type !== 2 && this.isRecursive(item.type, itemSchema, vertices)) asn1Item = this.createByTag(item.type, name);
				else {
					this.nestedVertices = vertices;
					try {
						asn1Item = this.create(item.type, false);
					} finally {
						this.nestedVertices = void 0;
					}
					asn1Item.name = name;
				}
			} else asn1Item = new build.Any({ name });
			if (item.repeated) {
				asn1Item.name = "";
				asn1Item = new (item.repeated === "set" ? build.Set : build.Sequence)({
					name,
					value: [new build.Repeated({ value: asn1Item })]
				});
			}
			if (hasContext) {
				if (implicit) {
					if (typeof item.type === "number" || (0,helper/* isConvertible */.K2)(item.type)) {
						const Container = item.repeated ? build.Constructed : build.Primitive;
						asn1Value.push(new Container({
							name,
							optional,
							idBlock: {
								tagClass: 3,
								tagNumber: item.context
							}
						}));
					} else {
						const value = "valueBlock" in asn1Item ? asn1Item.valueBlock.value : asn1Item.value;
						asn1Value.push(new build.Constructed({
							name,
							optional,
							idBlock: {
								tagClass: 3,
								tagNumber: item.context
							},
							value
						}));
					}
				} else asn1Value.push(new build.Constructed({
					optional,
					idBlock: {
						tagClass: 3,
						tagNumber: item.context
					},
					value: [asn1Item]
				}));
			} else {
				asn1Item.optional = optional;
				asn1Value.push(asn1Item);
			}
		}
		switch (schema.type) {
			case 0: return new build.Sequence({
				value: asn1Value,
				name: ""
			});
			case 1: return new build.Set({
				value: asn1Value,
				name: ""
			});
			case 2: return new build.Choice({
				value: asn1Value,
				name: ""
			});
			default: throw new Error("Unsupported ASN1 type in use");
		}
	}
	isRecursive(type, schema, vertices) {
		const known = vertices.get(type);
		if (known) return known.recursive;
		const frames = [];
		const active = [];
		function visit(type, schema) {
			const vertex = {
				index: vertices.size,
				lowLink: vertices.size
			};
			vertices.set(type, vertex);
			active.push(vertex);
			frames.push({
				vertex,
				items: Object.values(schema.items),
				next: 0,
				selfLoop: false
			});
			return vertex;
		}
		const root = visit(type, schema);
		while (frames.length) {
			const frame = frames[frames.length - 1];
			const { vertex } = frame;
			if (frame.next === frame.items.length) {
				if (vertex.lowLink === vertex.index) {
					const recursive = frame.selfLoop || active[active.length - 1] !== vertex;
					let member;
					do {
						member = active.pop();
						member.recursive = recursive;
					} while (member !== vertex);
				}
				frames.pop();
				const parent = frames[frames.length - 1]?.vertex;
				if (parent) parent.lowLink = Math.min(parent.lowLink, vertex.lowLink);
				continue;
			}
			const item = frame.items[frame.next++];
			if (typeof item.type === "number" || (0,helper/* isConvertible */.K2)(item.type)) continue;
			if (!(item.context !== null && item.context !== void 0 && !!item.implicit && !item.repeated) && !item.optional) continue;
			if (!this.has(item.type)) continue;
			const child = vertices.get(item.type);
			if (!child) {
				const childSchema = this.get(item.type);
				if (childSchema.type !== 2) visit(item.type, childSchema);
			} else if (child.recursive === void 0) {
				vertex.lowLink = Math.min(vertex.lowLink, child.index);
				frame.selfLoop ||= child === vertex;
			}
		}
		return root.recursive;
	}
	createByTag(type, name, visited = /* @__PURE__ */ new Set()) {
		if (typeof type === "number") {
			const Asn1TypeName = enums/* AsnPropTypes */.x[type];
			const Asn1Type = build[Asn1TypeName];
			if (!Asn1Type) throw new Error(`Cannot get ASN1 class by name '${Asn1TypeName}'`);
			return new Asn1Type({ name });
		}
		if ((0,helper/* isConvertible */.K2)(type)) return new type().toSchema(name);
		const schema = this.get(type);
		if (schema.type === 0) return new build.Sequence({ name });
		if (schema.type === 1) return new build.Set({ name });
		if (visited.has(type)) return new build.Choice({ value: [] });
		visited.add(type);
		const alternatives = [];
		for (const key in schema.items) {
			const item = schema.items[key];
			if (item.context !== null && item.context !== void 0) {
				const Block = !!item.implicit && !item.repeated && (typeof item.type === "number" || (0,helper/* isConvertible */.K2)(item.type)) ? build.Primitive : build.Constructed;
				alternatives.push(new Block({
					name,
					idBlock: {
						tagClass: 3,
						tagNumber: item.context
					}
				}));
			} else if (item.repeated) {
				const Container = item.repeated === "set" ? build.Set : build.Sequence;
				alternatives.push(new Container({ name }));
			} else alternatives.push(this.createByTag(item.type, name, visited));
		}
		return new build.Choice({ value: alternatives });
	}
	set(target, schema) {
		this.items.set(target, schema);
		return this;
	}
	findParentSchema(target) {
		const parent = Object.getPrototypeOf(target);
		if (parent) return this.items.get(parent) || this.findParentSchema(parent);
		return null;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/storage.js

// src/storage.ts
const schemaStorage = new AsnSchemaStorage();



/***/ }),

/***/ 42590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ OctetString)
/* harmony export */ });
/* harmony import */ var asn1js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13036);
/* harmony import */ var _peculiar_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32139);


// src/types/octet_string.ts
var OctetString = class {
	buffer;
	get byteLength() {
		return this.buffer.byteLength;
	}
	get byteOffset() {
		return 0;
	}
	constructor(param) {
		if (typeof param === "number") this.buffer = new ArrayBuffer(param);
		else if ((0,_peculiar_utils__WEBPACK_IMPORTED_MODULE_0__/* .isBufferSource */ .W$)(param)) this.buffer = (0,_peculiar_utils__WEBPACK_IMPORTED_MODULE_0__/* .toArrayBuffer */ .XA)(param);
		else if (Array.isArray(param)) this.buffer = new Uint8Array(param).buffer;
		else this.buffer = /* @__PURE__ */ new ArrayBuffer(0);
	}
	fromASN(asn) {
		if (!(asn instanceof asn1js__WEBPACK_IMPORTED_MODULE_1__.OctetString)) throw new TypeError("Argument 'asn' is not instance of ASN.1 OctetString");
		this.buffer = (0,_peculiar_utils__WEBPACK_IMPORTED_MODULE_0__/* .toArrayBuffer */ .XA)(asn.valueBlock.valueHex);
		return this;
	}
	toASN() {
		return new asn1js__WEBPACK_IMPORTED_MODULE_1__.OctetString({ valueHex: this.buffer });
	}
	toSchema(name) {
		return new asn1js__WEBPACK_IMPORTED_MODULE_1__.OctetString({ name });
	}
};



/***/ }),

/***/ 74758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ __decorate)
/* harmony export */ });
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function __decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}



/***/ }),

/***/ 46361:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ AlgorithmIdentifier)
/* harmony export */ });
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76167);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57952);
/* harmony import */ var _peculiar_utils_bytes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82091);
/* harmony import */ var _virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74758);



// src/algorithm_identifier.ts
var AlgorithmIdentifier = class AlgorithmIdentifier {
	algorithm = "";
	parameters;
	constructor(params = {}) {
		Object.assign(this, params);
	}
	isEqual(data) {
		return data instanceof AlgorithmIdentifier && data.algorithm == this.algorithm && (data.parameters && this.parameters && (0,_peculiar_utils_bytes__WEBPACK_IMPORTED_MODULE_0__/* .equal */ .L)(data.parameters, this.parameters) || data.parameters === this.parameters);
	}
};
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnPropTypes */ .x.ObjectIdentifier })], AlgorithmIdentifier.prototype, "algorithm", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnProp */ .ED)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnPropTypes */ .x.Any,
	optional: true
})], AlgorithmIdentifier.prototype, "parameters", void 0);



/***/ }),

/***/ 61565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Certificate)
/* harmony export */ });
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76167);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57952);
/* harmony import */ var _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46361);
/* harmony import */ var _tbs_certificate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79129);
/* harmony import */ var _virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74758);




// src/certificate.ts
var Certificate = class {
	tbsCertificate = new _tbs_certificate_js__WEBPACK_IMPORTED_MODULE_0__/* .TBSCertificate */ .z();
	tbsCertificateRaw;
	signatureAlgorithm = new _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_1__/* .AlgorithmIdentifier */ .N();
	signatureValue = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnProp */ .ED)({
	type: _tbs_certificate_js__WEBPACK_IMPORTED_MODULE_0__/* .TBSCertificate */ .z,
	raw: true
})], Certificate.prototype, "tbsCertificate", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnProp */ .ED)({ type: _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_1__/* .AlgorithmIdentifier */ .N })], Certificate.prototype, "signatureAlgorithm", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_4__/* .AsnPropTypes */ .x.BitString })], Certificate.prototype, "signatureValue", void 0);



/***/ }),

/***/ 31659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Extensions),
/* harmony export */   Y: () => (/* binding */ Extension)
/* harmony export */ });
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42590);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76167);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57952);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52045);
/* harmony import */ var _virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74758);


// src/extension.ts
var _Extensions;
var Extension = class Extension {
	static CRITICAL = false;
	extnID = "";
	critical = Extension.CRITICAL;
	extnValue = new _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_0__/* .OctetString */ .l();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnPropTypes */ .x.ObjectIdentifier })], Extension.prototype, "extnID", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnProp */ .ED)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnPropTypes */ .x.Boolean,
	defaultValue: Extension.CRITICAL
})], Extension.prototype, "critical", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_0__/* .OctetString */ .l })], Extension.prototype, "extnValue", void 0);
let Extensions = _Extensions = class Extensions extends _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_4__/* .AsnArray */ .s {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _Extensions.prototype);
	}
};
Extensions = _Extensions = (0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnType */ .F_)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnTypeTypes */ .K.Sequence,
	itemType: Extension
})], Extensions);



/***/ }),

/***/ 98592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ BasicConstraints),
  e: () => (/* binding */ id_ce_basicConstraints)
});

// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/decorators.js
var decorators = __webpack_require__(76167);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/enums.js
var enums = __webpack_require__(57952);
;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/object_identifiers.js
// src/object_identifiers.ts
const id_pkix = "1.3.6.1.5.5.7";
const id_pe = (/* unused pure expression or super */ null && (`${id_pkix}.1`));
const id_qt = (/* unused pure expression or super */ null && (`${id_pkix}.2`));
const id_kp = (/* unused pure expression or super */ null && (`${id_pkix}.3`));
const id_ad = (/* unused pure expression or super */ null && (`${id_pkix}.48`));
const id_on = (/* unused pure expression or super */ null && (`${id_pkix}.8`));
const id_qt_csp = (/* unused pure expression or super */ null && (`${id_qt}.1`));
const id_qt_unotice = (/* unused pure expression or super */ null && (`${id_qt}.2`));
const id_ad_ocsp = (/* unused pure expression or super */ null && (`${id_ad}.1`));
const id_ad_caIssuers = (/* unused pure expression or super */ null && (`${id_ad}.2`));
const id_ad_timeStamping = (/* unused pure expression or super */ null && (`${id_ad}.3`));
const id_ad_caRepository = (/* unused pure expression or super */ null && (`${id_ad}.5`));
const id_ce = "2.5.29";
const id_alg_unsigned = "1.3.6.1.5.5.7.6.36";
const id_on_SmtpUTF8Mailbox = (/* unused pure expression or super */ null && (`${id_on}.9`));


// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
var decorate = __webpack_require__(74758);
;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/basic_constraints.js



// src/extensions/basic_constraints.ts
const id_ce_basicConstraints = `${id_ce}.19`;
var BasicConstraints = class {
	cA = false;
	pathLenConstraint;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
(0,decorate/* default */.A)([(0,decorators/* AsnProp */.ED)({
	type: enums/* AsnPropTypes */.x.Boolean,
	defaultValue: false
})], BasicConstraints.prototype, "cA", void 0);
(0,decorate/* default */.A)([(0,decorators/* AsnProp */.ED)({
	type: enums/* AsnPropTypes */.x.Integer,
	optional: true
})], BasicConstraints.prototype, "pathLenConstraint", void 0);



/***/ }),

/***/ 96727:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ Name),
/* harmony export */   Tj: () => (/* binding */ AttributeTypeAndValue),
/* harmony export */   W_: () => (/* binding */ RelativeDistinguishedName),
/* harmony export */   eK: () => (/* binding */ AttributeValue)
/* harmony export */ });
/* unused harmony exports DirectoryString, RDNSequence */
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76167);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57952);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52045);
/* harmony import */ var _peculiar_utils_encoding__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2052);
/* harmony import */ var _virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74758);



// src/name.ts
var _RelativeDistinguishedName, _RDNSequence, _Name;
let DirectoryString = class DirectoryString {
	teletexString;
	printableString;
	universalString;
	utf8String;
	bmpString;
	constructor(params = {}) {
		Object.assign(this, params);
	}
	toString() {
		return this.bmpString || this.printableString || this.teletexString || this.universalString || this.utf8String || "";
	}
};
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnPropTypes */ .x.TeletexString })], DirectoryString.prototype, "teletexString", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnPropTypes */ .x.PrintableString })], DirectoryString.prototype, "printableString", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnPropTypes */ .x.UniversalString })], DirectoryString.prototype, "universalString", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnPropTypes */ .x.Utf8String })], DirectoryString.prototype, "utf8String", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnPropTypes */ .x.BmpString })], DirectoryString.prototype, "bmpString", void 0);
DirectoryString = (0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnType */ .F_)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnTypeTypes */ .K.Choice })], DirectoryString);
let AttributeValue = class AttributeValue extends DirectoryString {
	ia5String;
	anyValue;
	constructor(params = {}) {
		super(params);
		Object.assign(this, params);
	}
	toString() {
		return this.ia5String || (this.anyValue ? _peculiar_utils_encoding__WEBPACK_IMPORTED_MODULE_3__/* .encode */ .lF(this.anyValue) : super.toString());
	}
};
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnPropTypes */ .x.IA5String })], AttributeValue.prototype, "ia5String", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnPropTypes */ .x.Any })], AttributeValue.prototype, "anyValue", void 0);
AttributeValue = (0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnType */ .F_)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnTypeTypes */ .K.Choice })], AttributeValue);
var AttributeTypeAndValue = class {
	type = "";
	value = new AttributeValue();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnPropTypes */ .x.ObjectIdentifier })], AttributeTypeAndValue.prototype, "type", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnProp */ .ED)({ type: AttributeValue })], AttributeTypeAndValue.prototype, "value", void 0);
let RelativeDistinguishedName = _RelativeDistinguishedName = class RelativeDistinguishedName extends _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_4__/* .AsnArray */ .s {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _RelativeDistinguishedName.prototype);
	}
};
RelativeDistinguishedName = _RelativeDistinguishedName = (0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnType */ .F_)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnTypeTypes */ .K.Set,
	itemType: AttributeTypeAndValue
})], RelativeDistinguishedName);
let RDNSequence = _RDNSequence = class RDNSequence extends _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_4__/* .AsnArray */ .s {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _RDNSequence.prototype);
	}
};
RDNSequence = _RDNSequence = (0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnType */ .F_)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnTypeTypes */ .K.Sequence,
	itemType: RelativeDistinguishedName
})], RDNSequence);
let Name = _Name = class Name extends RDNSequence {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _Name.prototype);
	}
};
Name = _Name = (0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_1__/* .AsnType */ .F_)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnTypeTypes */ .K.Sequence })], Name);



/***/ }),

/***/ 92647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ SubjectPublicKeyInfo)
/* harmony export */ });
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76167);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57952);
/* harmony import */ var _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46361);
/* harmony import */ var _virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74758);



// src/subject_public_key_info.ts
var SubjectPublicKeyInfo = class {
	algorithm = new _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_0__/* .AlgorithmIdentifier */ .N();
	subjectPublicKey = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnProp */ .ED)({ type: _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_0__/* .AlgorithmIdentifier */ .N })], SubjectPublicKeyInfo.prototype, "algorithm", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_2__/* .AsnProp */ .ED)({ type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_3__/* .AsnPropTypes */ .x.BitString })], SubjectPublicKeyInfo.prototype, "subjectPublicKey", void 0);



/***/ }),

/***/ 79129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ TBSCertificate)
/* harmony export */ });
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76167);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57952);
/* harmony import */ var _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53188);
/* harmony import */ var _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46361);
/* harmony import */ var _name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96727);
/* harmony import */ var _subject_public_key_info_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92647);
/* harmony import */ var _validity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88286);
/* harmony import */ var _extension_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31659);
/* harmony import */ var _virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74758);








// src/tbs_certificate.ts
var TBSCertificate = class {
	version = 0;
	serialNumber = /* @__PURE__ */ new ArrayBuffer(0);
	signature = new _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_0__/* .AlgorithmIdentifier */ .N();
	issuer = new _name_js__WEBPACK_IMPORTED_MODULE_1__/* .Name */ .SX();
	validity = new _validity_js__WEBPACK_IMPORTED_MODULE_2__/* .Validity */ .X();
	subject = new _name_js__WEBPACK_IMPORTED_MODULE_1__/* .Name */ .SX();
	subjectPublicKeyInfo = new _subject_public_key_info_js__WEBPACK_IMPORTED_MODULE_3__/* .SubjectPublicKeyInfo */ .l();
	issuerUniqueID;
	subjectUniqueID;
	extensions;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_6__/* .AsnPropTypes */ .x.Integer,
	context: 0,
	defaultValue: 0
})], TBSCertificate.prototype, "version", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_6__/* .AsnPropTypes */ .x.Integer,
	converter: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_7__/* .AsnIntegerArrayBufferConverter */ .op
})], TBSCertificate.prototype, "serialNumber", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({ type: _algorithm_identifier_js__WEBPACK_IMPORTED_MODULE_0__/* .AlgorithmIdentifier */ .N })], TBSCertificate.prototype, "signature", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({ type: _name_js__WEBPACK_IMPORTED_MODULE_1__/* .Name */ .SX })], TBSCertificate.prototype, "issuer", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({ type: _validity_js__WEBPACK_IMPORTED_MODULE_2__/* .Validity */ .X })], TBSCertificate.prototype, "validity", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({ type: _name_js__WEBPACK_IMPORTED_MODULE_1__/* .Name */ .SX })], TBSCertificate.prototype, "subject", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({ type: _subject_public_key_info_js__WEBPACK_IMPORTED_MODULE_3__/* .SubjectPublicKeyInfo */ .l })], TBSCertificate.prototype, "subjectPublicKeyInfo", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_6__/* .AsnPropTypes */ .x.BitString,
	context: 1,
	implicit: true,
	optional: true
})], TBSCertificate.prototype, "issuerUniqueID", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({
	type: _peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_6__/* .AsnPropTypes */ .x.BitString,
	context: 2,
	implicit: true,
	optional: true
})], TBSCertificate.prototype, "subjectUniqueID", void 0);
(0,_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_js__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)([(0,_peculiar_asn1_schema__WEBPACK_IMPORTED_MODULE_5__/* .AsnProp */ .ED)({
	type: _extension_js__WEBPACK_IMPORTED_MODULE_8__/* .Extensions */ .F,
	context: 3,
	optional: true
})], TBSCertificate.prototype, "extensions", void 0);



/***/ }),

/***/ 40983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Version)
/* harmony export */ });
// src/types.ts
let Version = /* @__PURE__ */ function(Version) {
	Version[Version["v1"] = 0] = "v1";
	Version[Version["v2"] = 1] = "v2";
	Version[Version["v3"] = 2] = "v3";
	return Version;
}({});



/***/ }),

/***/ 88286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ Validity)
});

// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/decorators.js
var decorators = __webpack_require__(76167);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/enums.js
var enums = __webpack_require__(57952);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
var decorate = __webpack_require__(74758);
;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/time.js


// src/time.ts
let Time = class Time {
	utcTime;
	generalTime;
	constructor(time) {
		if (time) {
			if (typeof time === "string" || typeof time === "number" || time instanceof Date) {
				const date = new Date(time);
				date.setUTCMilliseconds(0);
				if (date.getUTCFullYear() > 2049) this.generalTime = date;
				else this.utcTime = date;
			} else Object.assign(this, time);
		}
	}
	getTime() {
		const time = this.utcTime || this.generalTime;
		if (!time) throw new Error("Cannot get time from CHOICE object");
		return time;
	}
};
(0,decorate/* default */.A)([(0,decorators/* AsnProp */.ED)({ type: enums/* AsnPropTypes */.x.UTCTime })], Time.prototype, "utcTime", void 0);
(0,decorate/* default */.A)([(0,decorators/* AsnProp */.ED)({ type: enums/* AsnPropTypes */.x.GeneralizedTime })], Time.prototype, "generalTime", void 0);
Time = (0,decorate/* default */.A)([(0,decorators/* AsnType */.F_)({ type: enums/* AsnTypeTypes */.K.Choice })], Time);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/validity.js



// src/validity.ts
var Validity = class {
	notBefore = new Time(/* @__PURE__ */ new Date());
	notAfter = new Time(/* @__PURE__ */ new Date());
	constructor(params) {
		if (params) {
			this.notBefore = new Time(params.notBefore);
			this.notAfter = new Time(params.notAfter);
		}
	}
};
(0,decorate/* default */.A)([(0,decorators/* AsnProp */.ED)({ type: Time })], Validity.prototype, "notBefore", void 0);
(0,decorate/* default */.A)([(0,decorators/* AsnProp */.ED)({ type: Time })], Validity.prototype, "notAfter", void 0);



/***/ }),

/***/ 32139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ toUint8Array),
/* harmony export */   W$: () => (/* binding */ isBufferSource),
/* harmony export */   XA: () => (/* binding */ toArrayBuffer)
/* harmony export */ });
/* unused harmony exports assertBufferSource, isArrayBuffer, isArrayBufferLike, isArrayBufferView, isSharedArrayBuffer, toArrayBufferLike, toUint8ArrayCopy, toView, toViewCopy */
// src/bytes/buffer-source.ts
const ARRAY_BUFFER_TAG = "[object ArrayBuffer]";
const SHARED_ARRAY_BUFFER_TAG = "[object SharedArrayBuffer]";
function tagOf(value) {
	return Object.prototype.toString.call(value);
}
function isDataViewConstructor(type) {
	return type === DataView || type.prototype instanceof DataView;
}
function bytesPerElement(type) {
	if (isDataViewConstructor(type)) return 1;
	return type.BYTES_PER_ELEMENT ?? 1;
}
function isArrayBufferViewLike(value) {
	if (ArrayBuffer.isView(value)) return true;
	if (!value || typeof value !== "object") return false;
	const view = value;
	return typeof view.byteOffset === "number" && typeof view.byteLength === "number" && isArrayBufferLike(view.buffer);
}
function copyBytes(data) {
	const view = toUint8Array(data);
	const copy = new Uint8Array(view.byteLength);
	copy.set(view);
	return copy;
}
function isArrayBuffer(value) {
	return tagOf(value) === ARRAY_BUFFER_TAG;
}
function isSharedArrayBuffer(value) {
	return typeof SharedArrayBuffer !== "undefined" && tagOf(value) === SHARED_ARRAY_BUFFER_TAG;
}
function isArrayBufferLike(value) {
	return isArrayBuffer(value) || isSharedArrayBuffer(value);
}
function isArrayBufferView(value) {
	return isArrayBufferViewLike(value);
}
function isBufferSource(value) {
	return isArrayBufferLike(value) || isArrayBufferView(value);
}
function assertBufferSource(value) {
	if (!isBufferSource(value)) throw new TypeError("Expected ArrayBuffer, SharedArrayBuffer, or ArrayBufferView");
}
function toUint8Array(data) {
	assertBufferSource(data);
	if (isArrayBufferLike(data)) return new Uint8Array(data);
	return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}
function toUint8ArrayCopy(data) {
	return copyBytes(data);
}
function toArrayBuffer(data) {
	assertBufferSource(data);
	if (isArrayBuffer(data)) return data;
	const buffer = new ArrayBuffer(data.byteLength);
	new Uint8Array(buffer).set(toUint8Array(data));
	return buffer;
}
function toArrayBufferLike(data) {
	assertBufferSource(data);
	if (isArrayBufferLike(data)) return data;
	if (data.byteOffset === 0 && data.byteLength === data.buffer.byteLength) return data.buffer;
	return copyBytes(data).buffer;
}
function toView(data, type) {
	assertBufferSource(data);
	if (ArrayBuffer.isView(data) && data.constructor === type) return data;
	const view = toUint8Array(data);
	const elementSize = bytesPerElement(type);
	if (view.byteOffset % elementSize !== 0 || view.byteLength % elementSize !== 0) throw new RangeError(`Cannot create ${type.name} over unaligned byte range`);
	if (isDataViewConstructor(type)) return new type(view.buffer, view.byteOffset, view.byteLength);
	return new type(view.buffer, view.byteOffset, view.byteLength / elementSize);
}
function toViewCopy(data, type) {
	return toView(toUint8ArrayCopy(data), type);
}



/***/ }),

/***/ 82091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ equal)
/* harmony export */ });
/* harmony import */ var _buffer_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32139);

// src/bytes/equal.ts
function equal(a, b, options = {}) {
	const left = (0,_buffer_source_js__WEBPACK_IMPORTED_MODULE_0__/* .toUint8Array */ .Fo)(a);
	const right = (0,_buffer_source_js__WEBPACK_IMPORTED_MODULE_0__/* .toUint8Array */ .Fo)(b);
	if (!options.constantTime && left.byteLength !== right.byteLength) return false;
	const length = Math.max(left.byteLength, right.byteLength);
	let diff = left.byteLength ^ right.byteLength;
	for (let i = 0; i < length; i++) diff |= (left[i] ?? 0) ^ (right[i] ?? 0);
	return diff === 0;
}



/***/ }),

/***/ 2052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   lF: () => (/* binding */ encode)
/* harmony export */ });
/* unused harmony exports format, formats, hex, is, normalize, parse */
/* harmony import */ var _bytes_buffer_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32139);

// src/encoding/hex.ts
const CHUNK_SIZE = 8192;
const LOWER_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const UPPER_PAIRS = LOWER_PAIRS.map((pair) => pair.toUpperCase());
const HEX_VALUES = (/* @__PURE__ */ new Int8Array(128)).fill(-1);
for (let value = 0; value < 16; value++) {
	const digit = value.toString(16);
	HEX_VALUES[digit.charCodeAt(0)] = value;
	HEX_VALUES[digit.toUpperCase().charCodeAt(0)] = value;
}
const COMMON_SEPARATORS = [
	" ",
	"	",
	"\n",
	"\r",
	":",
	"-",
	"."
];
function resolveSeparators(options) {
	if (options.separators === "none") return [];
	if (!options.separators || options.separators === "common") return COMMON_SEPARATORS;
	const separators = [...options.separators].sort((left, right) => right.length - left.length);
	for (const separator of separators) if (!separator) throw new TypeError("Hex separators must be non-empty strings");
	return separators;
}
function matchSeparator(text, index, separators) {
	for (const separator of separators) if (text.startsWith(separator, index)) return separator;
}
function detectCase(text) {
	const hasUpper = /[A-F]/.test(text);
	const hasLower = /[a-f]/.test(text);
	return hasUpper && !hasLower ? "upper" : "lower";
}
function detectLineSeparator(text) {
	const match = /\r\n|\n/.exec(text);
	if (!match) return;
	return match[0] === "\r\n" ? "\r\n" : "\n";
}
function compactForDetection(text) {
	return text.replace(/[^0-9a-f]/gi, "");
}
function detectGroup(text) {
	let firstLength = 0;
	let lastLength = 0;
	let separator = "";
	let count = 0;
	for (const [run] of text.matchAll(/[0-9A-Fa-f]+|[^0-9A-Fa-f]+/g)) {
		if (count % 2 === 0) {
			if (lastLength !== firstLength || run.length % 2 !== 0) return;
			firstLength ||= run.length;
			lastLength = run.length;
		} else {
			separator ||= run;
			if (run !== separator) return;
		}
		count++;
	}
	return count >= 3 && lastLength <= firstLength ? {
		size: firstLength / 2,
		separator
	} : void 0;
}
function detectFormat(text) {
	const trimmed = text.trim();
	const prefix = /^0x/i.test(trimmed) ? "0x" : "";
	const body = prefix ? trimmed.slice(2) : trimmed;
	const lineSeparator = detectLineSeparator(body);
	const lines = body.split(/\r\n|\n/).filter((line) => line.length > 0);
	const group = detectGroup(lines[0]?.trim() ?? "");
	const format = {
		case: detectCase(trimmed),
		prefix
	};
	if (group) format.group = group;
	if (lineSeparator && lines.length > 1) {
		const firstLineBytes = compactForDetection(lines[0] ?? "").length / 2;
		if (firstLineBytes > 0 && lines.slice(0, -1).every((line) => compactForDetection(line).length / 2 === firstLineBytes)) format.line = {
			bytesPerLine: firstLineBytes,
			separator: lineSeparator
		};
	}
	return format;
}
function isHexDigit(code) {
	return code < HEX_VALUES.length && (HEX_VALUES[code] ?? -1) >= 0;
}
function removeSeparators(text, firstNonDigit, separators, strict) {
	const chunks = [];
	const digits = [];
	let runStart = 0;
	for (let index = firstNonDigit; index < text.length;) {
		if (isHexDigit(text.charCodeAt(index))) {
			digits.push(text[index]);
			if (digits.length === CHUNK_SIZE) {
				chunks.push(digits.join(""));
				digits.length = 0;
			}
			index++;
			continue;
		}
		const separator = matchSeparator(text, index, separators);
		if (!separator) throw new TypeError("Input is not valid hexadecimal text");
		if (strict && index === runStart) throw new TypeError("Hexadecimal text contains misplaced separators");
		index += separator.length;
		runStart = index;
	}
	if (strict && runStart === text.length) throw new TypeError("Hexadecimal text must not end with a separator");
	chunks.push(digits.join(""));
	return text.slice(0, firstNonDigit) + chunks.join("");
}
function validateText(text, options) {
	const allowPrefix = options.allowPrefix ?? true;
	const separators = resolveSeparators(options);
	let working = text.trim();
	if (/^0x/i.test(working)) {
		if (!allowPrefix) throw new TypeError("Hexadecimal text must not include a 0x prefix");
		working = working.slice(2);
	}
	for (let index = 0; index < working.length; index++) if (!isHexDigit(working.charCodeAt(index))) {
		working = removeSeparators(working, index, separators, options.strict ?? false);
		break;
	}
	if (working.length % 2 !== 0) {
		if (!options.allowOddLength) throw new TypeError("Hexadecimal text must contain an even number of characters");
		working = `0${working}`;
	}
	return working;
}
function normalize(text, options = {}) {
	return validateText(text, options).toLowerCase();
}
function is(text, options = {}) {
	if (typeof text !== "string") return false;
	try {
		validateText(text, options);
		return true;
	} catch {
		return false;
	}
}
function encode(data, options = {}) {
	const bytes = (0,_bytes_buffer_source_js__WEBPACK_IMPORTED_MODULE_0__/* .toUint8Array */ .Fo)(data);
	const { line, group } = options;
	if (line && (!Number.isInteger(line.bytesPerLine) || line.bytesPerLine < 1)) throw new RangeError("Hex bytesPerLine must be a positive integer");
	if (group && (!line || bytes.length > 0) && (!Number.isInteger(group.size) || group.size < 1)) throw new RangeError("Hex group size must be a positive integer");
	const pairs = options.case === "upper" ? UPPER_PAIRS : LOWER_PAIRS;
	const chunks = [];
	const chunk = [];
	let lineStart = 0;
	for (let index = 0; index < bytes.length; index++) {
		const column = index - lineStart;
		if (line && column === line.bytesPerLine) {
			chunk.push(line.separator ?? "\n");
			lineStart = index;
		} else if (group && column > 0 && column % group.size === 0) chunk.push(group.separator);
		chunk.push(pairs[bytes[index]]);
		if (chunk.length >= CHUNK_SIZE) {
			chunks.push(chunk.join(""));
			chunk.length = 0;
		}
	}
	chunks.push(chunk.join(""));
	return `${options.prefix ?? ""}${chunks.join("")}`;
}
function decodeDigits(digits) {
	const result = new Uint8Array(digits.length / 2);
	for (let i = 0; i < result.length; i++) {
		const high = HEX_VALUES[digits.charCodeAt(i * 2)];
		const low = HEX_VALUES[digits.charCodeAt(i * 2 + 1)];
		result[i] = high << 4 | low;
	}
	return result;
}
function decode(text, options = {}) {
	return decodeDigits(validateText(text, options));
}
function parse(text, options = {}) {
	const normalized = normalize(text, options);
	return {
		bytes: decodeDigits(normalized),
		format: detectFormat(text),
		normalized
	};
}
function format(data, value) {
	return encode(data, value);
}
const formats = {
	compact: Object.freeze({}),
	upper: Object.freeze({ case: "upper" }),
	colon: Object.freeze({ group: {
		size: 1,
		separator: ":"
	} }),
	colonUpper: Object.freeze({
		case: "upper",
		group: {
			size: 1,
			separator: ":"
		}
	}),
	groupsOf4: Object.freeze({ group: {
		size: 4,
		separator: " "
	} }),
	prefixed: Object.freeze({ prefix: "0x" })
};
const hex = {
	encode,
	decode,
	format,
	formats,
	is,
	normalize,
	parse
};



/***/ }),

/***/ 13036:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Any: () => (/* binding */ Any),
  BaseBlock: () => (/* binding */ BaseBlock),
  BaseStringBlock: () => (/* binding */ BaseStringBlock),
  BitString: () => (/* binding */ BitString),
  BmpString: () => (/* binding */ BmpString),
  Boolean: () => (/* binding */ Boolean),
  CharacterString: () => (/* binding */ CharacterString),
  Choice: () => (/* binding */ Choice),
  Constructed: () => (/* binding */ Constructed),
  DATE: () => (/* binding */ DATE),
  DEFAULT_MAX_CONTENT_LENGTH: () => (/* binding */ DEFAULT_MAX_CONTENT_LENGTH),
  DEFAULT_MAX_DEPTH: () => (/* binding */ DEFAULT_MAX_DEPTH),
  DEFAULT_MAX_NODES: () => (/* binding */ DEFAULT_MAX_NODES),
  DateTime: () => (/* binding */ DateTime),
  Duration: () => (/* binding */ Duration),
  EndOfContent: () => (/* binding */ EndOfContent),
  Enumerated: () => (/* binding */ Enumerated),
  GeneralString: () => (/* binding */ GeneralString),
  GeneralizedTime: () => (/* binding */ GeneralizedTime),
  GraphicString: () => (/* binding */ GraphicString),
  HexBlock: () => (/* binding */ HexBlock),
  IA5String: () => (/* binding */ IA5String),
  Integer: () => (/* binding */ Integer),
  Null: () => (/* binding */ Null),
  NumericString: () => (/* binding */ NumericString),
  ObjectIdentifier: () => (/* binding */ ObjectIdentifier),
  OctetString: () => (/* binding */ OctetString),
  Primitive: () => (/* binding */ Primitive),
  PrintableString: () => (/* binding */ PrintableString),
  RawData: () => (/* binding */ RawData),
  RelativeObjectIdentifier: () => (/* binding */ RelativeObjectIdentifier),
  Repeated: () => (/* binding */ Repeated),
  Sequence: () => (/* binding */ Sequence),
  Set: () => (/* binding */ Set),
  TIME: () => (/* binding */ TIME),
  TeletexString: () => (/* binding */ TeletexString),
  TimeOfDay: () => (/* binding */ TimeOfDay),
  UTCTime: () => (/* binding */ UTCTime),
  UniversalString: () => (/* binding */ UniversalString),
  Utf8String: () => (/* binding */ Utf8String),
  ValueBlock: () => (/* binding */ ValueBlock),
  VideotexString: () => (/* binding */ VideotexString),
  ViewWriter: () => (/* binding */ ViewWriter),
  VisibleString: () => (/* binding */ VisibleString),
  compareSchema: () => (/* binding */ compareSchema),
  der: () => (/* binding */ der),
  fromBER: () => (/* binding */ fromBER),
  fromDER: () => (/* binding */ fromDER),
  verifySchema: () => (/* binding */ verifySchema)
});

// EXTERNAL MODULE: ./node_modules/@peculiar/utils/build/bytes/buffer-source.js
var buffer_source = __webpack_require__(32139);
// EXTERNAL MODULE: ./node_modules/@peculiar/utils/build/encoding/hex.js
var hex = __webpack_require__(2052);
;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/integer/uint.js

// src/integer/uint.ts
function resolveBits(bitsPerByte = 8) {
	if (!Number.isInteger(bitsPerByte) || bitsPerByte < 1 || bitsPerByte > 8) throw new RangeError("bitsPerByte must be an integer from 1 to 8");
	return bitsPerByte;
}
function allocateDigits(size, length = size) {
	if (!Number.isInteger(length) || length < 0) throw new RangeError("length must be a non-negative integer");
	if (size > length) throw new RangeError(`Value does not fit into ${length} byte(s)`);
	return new Uint8Array(length);
}
const CHUNK_BITS = 24;
const CHUNK_HEX_DIGITS = CHUNK_BITS / 4;
function encodeBigInt(value, bits, length) {
	const hex = value.toString(16);
	let offset = hex.length % CHUNK_HEX_DIGITS || CHUNK_HEX_DIGITS;
	let accumulator = Number.parseInt(hex.slice(0, offset), 16);
	const remainingBits = (hex.length - offset) * 4;
	const bitLength = 32 - Math.clz32(accumulator) + remainingBits;
	const size = Math.max(1, Math.ceil(bitLength / bits));
	const result = allocateDigits(size, length);
	const mask = (1 << bits) - 1;
	let available = size * bits - remainingBits;
	for (let i = result.length - size; i < result.length; i++) {
		if (available < bits) {
			const chunk = Number.parseInt(hex.slice(offset, offset + CHUNK_HEX_DIGITS), 16);
			offset += CHUNK_HEX_DIGITS;
			accumulator = accumulator << CHUNK_BITS | chunk;
			available += CHUNK_BITS;
		}
		available -= bits;
		result[i] = accumulator >>> available & mask;
		accumulator &= (1 << available) - 1;
	}
	return result;
}
function encode(value, options = {}) {
	const bits = resolveBits(options.bitsPerByte);
	if (typeof value === "bigint") {
		if (value < 0n) throw new RangeError("Unsigned integer must not be negative");
		return encodeBigInt(value, bits, options.length);
	}
	if (!Number.isSafeInteger(value) || value < 0) throw new RangeError("Unsigned integer must be a non-negative safe integer; use bigint for larger values");
	const digits = [];
	const radix = 2 ** bits;
	do {
		digits.push(value % radix);
		value = Math.floor(value / radix);
	} while (value > 0);
	const result = allocateDigits(digits.length, options.length);
	result.set(digits.reverse(), result.length - digits.length);
	return result;
}
function invalidDigitError(digit, bits) {
	return /* @__PURE__ */ new RangeError(`Byte 0x${digit.toString(16)} exceeds ${bits} bits`);
}
function decodeBigInt(data, options = {}) {
	const bits = resolveBits(options.bitsPerByte);
	const bytes = (0,buffer_source/* toUint8Array */.Fo)(data);
	let start = 0;
	while (start < bytes.length && bytes[start] === 0) start++;
	const bitLength = (bytes.length - start) * bits;
	if (bitLength <= 53) return BigInt(decodeNumber(bytes, bits, start));
	const radix = 1 << bits;
	const chunks = [];
	let available = (CHUNK_BITS - bitLength % CHUNK_BITS) % CHUNK_BITS;
	let accumulator = 0;
	for (let i = start; i < bytes.length; i++) {
		const digit = bytes[i];
		if (digit >= radix) throw invalidDigitError(digit, bits);
		accumulator = accumulator << bits | digit;
		available += bits;
		if (available >= CHUNK_BITS) {
			available -= CHUNK_BITS;
			chunks.push((accumulator >>> available).toString(16).padStart(CHUNK_HEX_DIGITS, "0"));
			accumulator &= (1 << available) - 1;
		}
	}
	return BigInt(`0x${chunks.join("")}`);
}
function decodeNumber(bytes, bits, start) {
	const radix = 2 ** bits;
	let result = 0;
	for (let i = start; i < bytes.length; i++) {
		const digit = bytes[i];
		if (digit >= radix) throw invalidDigitError(digit, bits);
		if (result > (Number.MAX_SAFE_INTEGER - digit) / radix) throw new RangeError("Value exceeds Number.MAX_SAFE_INTEGER; use decodeBigInt instead");
		result = result * radix + digit;
	}
	return result;
}
function decode(data, options = {}) {
	const bits = resolveBits(options.bitsPerByte);
	return decodeNumber((0,buffer_source/* toUint8Array */.Fo)(data), bits, 0);
}
const uint = {
	encode,
	decode,
	decodeBigInt
};


// EXTERNAL MODULE: ./node_modules/@peculiar/utils/build/bytes/equal.js
var equal = __webpack_require__(82091);
;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/integer/int.js


// src/integer/int.ts
function toBigInt(value) {
	if (typeof value === "bigint") return value;
	if (!Number.isSafeInteger(value)) throw new RangeError("Integer must be a safe integer; use bigint for larger values");
	return BigInt(value);
}
function int_encode(value, options = {}) {
	const integer = toBigInt(value);
	const negative = integer < 0n;
	let bytes = encode(negative ? ~integer : integer);
	const size = bytes.length + (bytes[0] >>> 7);
	const length = options.length ?? size;
	if (!Number.isInteger(length) || length < 1) throw new RangeError("length must be a positive integer");
	if (size > length) throw new RangeError(`Value does not fit into ${length} byte(s)`);
	if (length > bytes.length) {
		const padded = new Uint8Array(length);
		padded.set(bytes, length - bytes.length);
		bytes = padded;
	}
	if (negative) for (let i = 0; i < bytes.length; i++) bytes[i] ^= 255;
	return bytes;
}
function int_decodeBigInt(data) {
	const bytes = (0,buffer_source/* toUint8Array */.Fo)(data);
	if (!bytes.byteLength) throw new RangeError("Two's complement input must not be empty");
	const unsigned = decodeBigInt(bytes);
	return bytes[0] & 128 ? unsigned - (1n << BigInt(bytes.byteLength * 8)) : unsigned;
}
function int_decode(data) {
	const value = int_decodeBigInt(data);
	if (value > BigInt(Number.MAX_SAFE_INTEGER) || value < BigInt(Number.MIN_SAFE_INTEGER)) throw new RangeError("Value is outside the safe integer range; use decodeBigInt instead");
	return Number(value);
}
function isMinimal(data) {
	const bytes = (0,buffer_source/* toUint8Array */.Fo)(data);
	if (bytes.byteLength < 2) return bytes.byteLength === 1;
	const redundantZero = bytes[0] === 0 && (bytes[1] & 128) === 0;
	const redundantOnes = bytes[0] === 255 && (bytes[1] & 128) !== 0;
	return !redundantZero && !redundantOnes;
}
const int_int = {
	encode: int_encode,
	decode: int_decode,
	decodeBigInt: int_decodeBigInt,
	isMinimal
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/binary.js

// src/encoding/binary.ts
const CHUNK_SIZE = 8192;
function binary_encode(data) {
	const bytes = (0,buffer_source/* toUint8Array */.Fo)(data);
	if (bytes.length <= CHUNK_SIZE) return Reflect.apply(String.fromCharCode, null, bytes);
	const chunks = [];
	for (let offset = 0; offset < bytes.length; offset += CHUNK_SIZE) chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(offset, offset + CHUNK_SIZE)));
	return chunks.join("");
}
function binary_decode(text) {
	const result = new Uint8Array(text.length);
	for (let i = 0; i < text.length; i++) result[i] = text.charCodeAt(i) & 255;
	return result;
}
function is(text) {
	return typeof text === "string";
}
const binary = {
	encode: binary_encode,
	decode: binary_decode,
	is
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/utf8.js

// src/encoding/utf8.ts
function utf8_encode(text) {
	return new TextEncoder().encode(text);
}
function utf8_decode(data) {
	return new TextDecoder("utf-8", { fatal: false }).decode((0,buffer_source/* toUint8Array */.Fo)(data));
}
const utf8 = {
	encode: utf8_encode,
	decode: utf8_decode
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/utf16.js

// src/encoding/utf16.ts
const CHUNK_BYTES = 16384;
function utf16_encode(text, options = {}) {
	const result = new ArrayBuffer(text.length * 2);
	const view = new DataView(result);
	for (let i = 0; i < text.length; i++) view.setUint16(i * 2, text.charCodeAt(i), options.littleEndian ?? false);
	return new Uint8Array(result);
}
function decodeChunk(view, start, end, littleEndian, units) {
	let count = 0;
	for (let offset = start; offset < end; offset += 2) units[count++] = view.getUint16(offset, littleEndian);
	units.length = count;
	return Reflect.apply(String.fromCharCode, null, units);
}
function utf16_decode(data, options = {}) {
	const bytes = (0,buffer_source/* toUint8Array */.Fo)(data);
	const byteLength = bytes.byteLength;
	if (byteLength === 0) return "";
	const view = new DataView(bytes.buffer, bytes.byteOffset, byteLength);
	if (byteLength % 2 !== 0) view.getUint16(byteLength - 1);
	const littleEndian = options.littleEndian ?? false;
	const units = [];
	if (byteLength <= CHUNK_BYTES) return decodeChunk(view, 0, byteLength, littleEndian, units);
	const chunks = [];
	for (let start = 0; start < byteLength; start += CHUNK_BYTES) {
		const end = Math.min(start + CHUNK_BYTES, byteLength);
		chunks.push(decodeChunk(view, start, end, littleEndian, units));
	}
	return chunks.join("");
}
const utf16 = {
	encode: utf16_encode,
	decode: utf16_decode
};


;// CONCATENATED MODULE: ./node_modules/asn1js/build/index.js
/*!
 * Copyright (c) 2014, GMO GlobalSign
 * Copyright (c) 2015-2022, Peculiar Ventures
 * All rights reserved.
 * 
 * Author 2014-2019, Yury Strozhevsky
 * 
 * Redistribution and use in source and binary forms, with or without modification,
 * are permitted provided that the following conditions are met:
 * 
 * * Redistributions of source code must retain the above copyright notice, this
 *   list of conditions and the following disclaimer.
 * 
 * * Redistributions in binary form must reproduce the above copyright notice, this
 *   list of conditions and the following disclaimer in the documentation and/or
 *   other materials provided with the distribution.
 * 
 * * Neither the name of the copyright holder nor the names of its
 *   contributors may be used to endorse or promote products derived from
 *   this software without specific prior written permission.
 * 
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE FOR
 * ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES
 * (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES;
 * LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON
 * ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT
 * (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS
 * SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 * 
 */

//#region src/internals/utils.ts
function concat(buffers) {
	let outputLength = 0;
	let prevLength = 0;
	for (let i = 0; i < buffers.length; i++) {
		const buffer = buffers[i];
		outputLength += buffer.byteLength;
	}
	const retView = new Uint8Array(outputLength);
	for (let i = 0; i < buffers.length; i++) {
		const buffer = buffers[i];
		retView.set(buffer instanceof Uint8Array ? buffer : new Uint8Array(buffer), prevLength);
		prevLength += buffer.byteLength;
	}
	return retView.buffer;
}
function checkBufferParams(baseBlock, inputBuffer, inputOffset, inputLength) {
	if (!(inputBuffer instanceof Uint8Array)) {
		baseBlock.error = "Wrong parameter: inputBuffer must be 'Uint8Array'";
		return false;
	}
	if (!inputBuffer.byteLength) {
		baseBlock.error = "Wrong parameter: inputBuffer has zero length";
		return false;
	}
	if (inputOffset < 0) {
		baseBlock.error = "Wrong parameter: inputOffset less than zero";
		return false;
	}
	if (inputLength < 0) {
		baseBlock.error = "Wrong parameter: inputLength less than zero";
		return false;
	}
	if (inputBuffer.byteLength - inputOffset - inputLength < 0) {
		baseBlock.error = "End of input reached before message was fully decoded (inconsistent offset and length values)";
		return false;
	}
	return true;
}
//#endregion
//#region src/ViewWriter.ts
var ViewWriter = class {
	constructor() {
		this.items = [];
	}
	write(buf) {
		this.items.push(buf instanceof ArrayBuffer ? buf : concat([buf]));
	}
	final() {
		return concat(this.items);
	}
};
const ORIGINAL_VIEW_WRITER_WRITE = ViewWriter.prototype.write;
const ORIGINAL_VIEW_WRITER_FINAL = ViewWriter.prototype.final;
const EMPTY_BUFFER = /* @__PURE__ */ new ArrayBuffer(0);
const EMPTY_VIEW = /* @__PURE__ */ new Uint8Array(0);
const END_OF_CONTENT_NAME = "EndOfContent";
const OCTET_STRING_NAME = "OCTET STRING";
const BIT_STRING_NAME = "BIT STRING";
//#endregion
//#region src/HexBlock.ts
function HexBlock(BaseClass) {
	return class Some extends BaseClass {
		static {
			this.NAME = "hexBlock";
		}
		get valueHex() {
			return this.valueHexView.slice().buffer;
		}
		set valueHex(value) {
			this.valueHexView = new Uint8Array(value);
		}
		constructor(...args) {
			super(...args);
			const params = args[0] || {};
			this.isHexOnly = params.isHexOnly ?? false;
			this.valueHexView = params.valueHex ? (0,buffer_source/* toUint8Array */.Fo)(params.valueHex) : EMPTY_VIEW;
		}
		fromBER(inputBuffer, inputOffset, inputLength, _context) {
			const view = inputBuffer instanceof ArrayBuffer ? new Uint8Array(inputBuffer) : inputBuffer;
			if (!checkBufferParams(this, view, inputOffset, inputLength)) return -1;
			const endLength = inputOffset + inputLength;
			this.valueHexView = view.subarray(inputOffset, endLength);
			if (!this.valueHexView.length) {
				this.warnings.push("Zero buffer length");
				return inputOffset;
			}
			this.blockLength = inputLength;
			return endLength;
		}
		toBER(sizeOnly = false) {
			if (!this.isHexOnly) {
				this.error = "Flag 'isHexOnly' is not set, abort";
				return EMPTY_BUFFER;
			}
			if (sizeOnly) return new ArrayBuffer(this.valueHexView.byteLength);
			if (this.valueHexView.buffer instanceof ArrayBuffer && this.valueHexView.byteLength === this.valueHexView.buffer.byteLength) return this.valueHexView.buffer;
			return (0,buffer_source/* toArrayBuffer */.XA)(this.valueHexView);
		}
		toJSON() {
			return {
				...super.toJSON(),
				isHexOnly: this.isHexOnly,
				valueHex: hex/* encode */.lF(this.valueHexView)
			};
		}
	};
}
//#endregion
//#region src/internals/LocalBaseBlock.ts
var LocalBaseBlock = class {
	static {
		this.NAME = "baseBlock";
	}
	static blockName() {
		return this.NAME;
	}
	get valueBeforeDecode() {
		return this.valueBeforeDecodeView.slice().buffer;
	}
	set valueBeforeDecode(value) {
		this.valueBeforeDecodeView = new Uint8Array(value);
	}
	constructor({ blockLength = 0, error = "", warnings = [], valueBeforeDecode = EMPTY_VIEW } = {}) {
		this.blockLength = blockLength;
		this.error = error;
		this.warnings = warnings;
		this.valueBeforeDecodeView = (0,buffer_source/* toUint8Array */.Fo)(valueBeforeDecode);
	}
	toJSON() {
		return {
			blockName: this.constructor.NAME,
			blockLength: this.blockLength,
			error: this.error,
			warnings: this.warnings,
			valueBeforeDecode: hex/* encode */.lF(this.valueBeforeDecodeView)
		};
	}
};
//#endregion
//#region src/ValueBlock.ts
var ValueBlock = class extends LocalBaseBlock {
	static {
		this.NAME = "valueBlock";
	}
	fromBER(_inputBuffer, _inputOffset, _inputLength, _context) {
		throw TypeError("User need to make a specific function in a class which extends 'ValueBlock'");
	}
	toBER(_sizeOnly, _writer) {
		throw TypeError("User need to make a specific function in a class which extends 'ValueBlock'");
	}
};
//#endregion
//#region src/internals/integerUtils.ts
function decodeBase128(view) {
	try {
		return decode(view, { bitsPerByte: 7 });
	} catch {
		return;
	}
}
function encodeBase128(value) {
	try {
		if (typeof value !== "bigint") return encode(value, { bitsPerByte: 7 });
		if (value < 0n) return void 0;
		const hexadecimal = value.toString(16);
		const bitLength = (hexadecimal.length - 1) * 4 + 32 - Math.clz32(parseInt(hexadecimal[0], 16));
		const result = new Uint8Array(Math.max(1, Math.ceil(bitLength / 7)));
		let offset = result.length;
		for (let end = hexadecimal.length; end > 0; end -= 7) {
			let chunk = parseInt(hexadecimal.slice(Math.max(0, end - 7), end), 16);
			for (let digit = 0; digit < 4 && offset > 0; digit++) {
				result[--offset] = chunk & 127;
				chunk >>>= 7;
			}
		}
		return result;
	} catch {
		return;
	}
}
function bytesToSignedBigInt(view) {
	if (!view.byteLength) return BigInt(0);
	const value = BigInt(`0x${hex/* encode */.lF(view)}`);
	if (view[0] & 128) return value - (BigInt(1) << BigInt(view.byteLength * 8));
	return value;
}
function signedBigIntToBytes(value) {
	const byteLength = ((value < 0 ? -value - BigInt(1) : value).toString(2).length >> 3) + 1;
	const unsigned = value < 0 ? value + (BigInt(1) << BigInt(byteLength * 8)) : value;
	return hex/* decode */.D4(unsigned.toString(16).padStart(byteLength * 2, "0"));
}
//#endregion
//#region src/internals/LocalIdentificationBlock.ts
var LocalIdentificationBlock = class extends HexBlock(LocalBaseBlock) {
	static {
		this.NAME = "identificationBlock";
	}
	constructor({ idBlock = {} } = {}) {
		super();
		if (idBlock) {
			this.isHexOnly = idBlock.isHexOnly ?? false;
			this.valueHexView = idBlock.valueHex ? (0,buffer_source/* toUint8Array */.Fo)(idBlock.valueHex) : EMPTY_VIEW;
			this.tagClass = idBlock.tagClass ?? -1;
			this.tagNumber = idBlock.tagNumber ?? -1;
			this.isConstructed = idBlock.isConstructed ?? false;
		} else {
			this.tagClass = -1;
			this.tagNumber = -1;
			this.isConstructed = false;
		}
	}
	toBER(sizeOnly = false) {
		let firstOctet = 0;
		switch (this.tagClass) {
			case 1:
				firstOctet |= 0;
				break;
			case 2:
				firstOctet |= 64;
				break;
			case 3:
				firstOctet |= 128;
				break;
			case 4:
				firstOctet |= 192;
				break;
			default:
				this.error = "Unknown tag class";
				return EMPTY_BUFFER;
		}
		if (this.isConstructed) firstOctet |= 32;
		if (this.tagNumber < 31 && !this.isHexOnly) {
			const retView = /* @__PURE__ */ new Uint8Array(1);
			if (!sizeOnly) {
				let number = this.tagNumber;
				number &= 31;
				firstOctet |= number;
				retView[0] = firstOctet;
			}
			return retView.buffer;
		}
		if (!this.isHexOnly) {
			const encodedView = encodeBase128(this.tagNumber);
			if (!encodedView) {
				this.error = "Error during encoding tag number";
				return EMPTY_BUFFER;
			}
			const size = encodedView.byteLength;
			const retView = new Uint8Array(size + 1);
			retView[0] = firstOctet | 31;
			if (!sizeOnly) {
				for (let i = 0; i < size - 1; i++) retView[i + 1] = encodedView[i] | 128;
				retView[size] = encodedView[size - 1];
			}
			return retView.buffer;
		}
		const retView = new Uint8Array(this.valueHexView.byteLength + 1);
		retView[0] = firstOctet | 31;
		if (!sizeOnly) {
			const curView = this.valueHexView;
			for (let i = 0; i < curView.length - 1; i++) retView[i + 1] = curView[i] | 128;
			retView[this.valueHexView.byteLength] = curView[curView.length - 1];
		}
		return retView.buffer;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		const fastArgs = Number.isInteger(inputOffset) && Number.isInteger(inputLength);
		const intBuffer = fastArgs ? inputView : inputView.subarray(inputOffset, inputOffset + inputLength);
		const baseIndex = fastArgs ? inputOffset : 0;
		const bufferLength = fastArgs ? inputLength : intBuffer.length;
		if (bufferLength === 0) {
			this.error = "Zero buffer length";
			return -1;
		}
		switch (intBuffer[baseIndex] & 192) {
			case 0:
				this.tagClass = 1;
				break;
			case 64:
				this.tagClass = 2;
				break;
			case 128:
				this.tagClass = 3;
				break;
			case 192:
				this.tagClass = 4;
				break;
			default:
				this.error = "Unknown tag class";
				return -1;
		}
		this.isConstructed = (intBuffer[baseIndex] & 32) === 32;
		this.isHexOnly = false;
		const tagNumberMask = intBuffer[baseIndex] & 31;
		if (tagNumberMask !== 31) {
			this.tagNumber = tagNumberMask;
			this.blockLength = 1;
		} else {
			let count = 0;
			while (true) {
				const tagByteIndex = count + 1;
				if (tagByteIndex >= bufferLength) {
					this.error = "End of input reached before message was fully decoded";
					return -1;
				}
				count++;
				if ((intBuffer[baseIndex + tagByteIndex] & 128) === 0) break;
			}
			this.blockLength = count + 1;
			const intTagNumberBuffer = this.valueHexView = new Uint8Array(count);
			for (let i = 0; i < count; i++) intTagNumberBuffer[i] = intBuffer[baseIndex + i + 1] & 127;
			const tagNumber = this.blockLength <= 9 ? decodeBase128(intTagNumberBuffer) : void 0;
			if (tagNumber !== void 0) this.tagNumber = tagNumber;
			else {
				this.isHexOnly = true;
				this.warnings.push("Tag too long, represented as hex-coded");
			}
		}
		if (context?.encodingRules !== "DER" && this.tagClass === 1 && this.isConstructed) switch (this.tagNumber) {
			case 1:
			case 2:
			case 5:
			case 6:
			case 9:
			case 13:
			case 14:
			case 23:
			case 24:
			case 31:
			case 32:
			case 33:
			case 34:
				this.error = "Constructed encoding used for primitive type";
				return -1;
		}
		return inputOffset + this.blockLength;
	}
	toJSON() {
		return {
			...super.toJSON(),
			tagClass: this.tagClass,
			tagNumber: this.tagNumber,
			isConstructed: this.isConstructed
		};
	}
};
const ORIGINAL_LOCAL_IDENTIFICATION_TO_BER = LocalIdentificationBlock.prototype.toBER;
const ORIGINAL_LOCAL_IDENTIFICATION_FROM_BER = LocalIdentificationBlock.prototype.fromBER;
//#endregion
//#region src/internals/LocalLengthBlock.ts
var LocalLengthBlock = class extends LocalBaseBlock {
	static {
		this.NAME = "lengthBlock";
	}
	constructor({ lenBlock = {} } = {}) {
		super();
		this.isIndefiniteForm = lenBlock.isIndefiniteForm ?? false;
		this.longFormUsed = lenBlock.longFormUsed ?? false;
		this.length = lenBlock.length ?? 0;
	}
	fromBER(inputBuffer, inputOffset, inputLength) {
		const view = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		if (!checkBufferParams(this, view, inputOffset, inputLength)) return -1;
		const fastArgs = Number.isInteger(inputOffset) && Number.isInteger(inputLength);
		const intBuffer = fastArgs ? view : view.subarray(inputOffset, inputOffset + inputLength);
		const baseIndex = fastArgs ? inputOffset : 0;
		const bufferLength = fastArgs ? inputLength : intBuffer.length;
		if (bufferLength === 0) {
			this.error = "Zero buffer length";
			return -1;
		}
		if (intBuffer[baseIndex] === 255) {
			this.error = "Length block 0xFF is reserved by standard";
			return -1;
		}
		this.isIndefiniteForm = intBuffer[baseIndex] === 128;
		if (this.isIndefiniteForm) {
			this.blockLength = 1;
			return inputOffset + this.blockLength;
		}
		this.longFormUsed = !!(intBuffer[baseIndex] & 128);
		if (this.longFormUsed === false) {
			this.length = intBuffer[baseIndex];
			this.blockLength = 1;
			return inputOffset + this.blockLength;
		}
		const count = intBuffer[baseIndex] & 127;
		if (count > 8) {
			this.error = "Too big integer";
			return -1;
		}
		if (count + 1 > bufferLength) {
			this.error = "End of input reached before message was fully decoded";
			return -1;
		}
		const lenOffset = inputOffset + 1;
		const lengthBufferView = view.subarray(lenOffset, lenOffset + count);
		if (lengthBufferView[0] === 0) this.warnings.push("Needlessly long encoded length");
		try {
			this.length = decode(lengthBufferView);
		} catch {
			this.error = "Too big integer";
			return -1;
		}
		if (this.longFormUsed && this.length <= 127) this.warnings.push("Unnecessary usage of long length form");
		this.blockLength = count + 1;
		return inputOffset + this.blockLength;
	}
	toBER(sizeOnly = false) {
		let retBuf;
		let retView;
		if (this.length > 127) this.longFormUsed = true;
		if (this.isIndefiniteForm) {
			retBuf = /* @__PURE__ */ new ArrayBuffer(1);
			if (sizeOnly === false) {
				retView = new Uint8Array(retBuf);
				retView[0] = 128;
			}
			return retBuf;
		}
		if (this.longFormUsed) {
			let encodedBuf;
			try {
				encodedBuf = encode(this.length);
			} catch {
				this.error = "Too big length";
				return EMPTY_BUFFER;
			}
			retBuf = new ArrayBuffer(encodedBuf.byteLength + 1);
			if (sizeOnly) return retBuf;
			retView = new Uint8Array(retBuf);
			retView[0] = encodedBuf.byteLength | 128;
			retView.set(encodedBuf, 1);
			return retBuf;
		}
		retBuf = /* @__PURE__ */ new ArrayBuffer(1);
		if (sizeOnly === false) {
			retView = new Uint8Array(retBuf);
			retView[0] = this.length;
		}
		return retBuf;
	}
	toJSON() {
		return {
			...super.toJSON(),
			isIndefiniteForm: this.isIndefiniteForm,
			longFormUsed: this.longFormUsed,
			length: this.length
		};
	}
};
const ORIGINAL_LOCAL_LENGTH_TO_BER = LocalLengthBlock.prototype.toBER;
const ORIGINAL_LOCAL_LENGTH_FROM_BER = LocalLengthBlock.prototype.fromBER;
//#endregion
//#region src/TypeStore.ts
const typeStore = {};
//#endregion
//#region src/internals/BEREncoder.ts
const originalUint8ArraySliceInfo = findMethod(Uint8Array.prototype, "slice");
const originalUint8ArrayConstructor = Object.getOwnPropertyDescriptor(Uint8Array.prototype, "constructor")?.value;
const originalArrayIterator = Object.getOwnPropertyDescriptor(Array.prototype, Symbol.iterator)?.value;
const intrinsicTypedArrayByteLength = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), "byteLength")?.get;
const BUILTIN_DISPATCH_PAYLOAD_THRESHOLD = 16384;
const BUILTIN_DISPATCH_MAX_DEPTH = 64;
let builtinRegistry;
function registerBuiltinEncoder(builtinConstructors, internals) {
	const nextInternals = internals || builtinRegistry;
	if (!nextInternals) {
		builtinRegistry = void 0;
		return;
	}
	builtinRegistry = {
		...nextInternals,
		...builtinConstructors
	};
}
function dataProperty(object, name) {
	const descriptor = Object.getOwnPropertyDescriptor(object, name);
	if (!descriptor || !("value" in descriptor)) return void 0;
	return descriptor.value;
}
function intrinsicPayloadByteLength(value) {
	if (!intrinsicTypedArrayByteLength || !value || typeof value !== "object") return void 0;
	try {
		const byteLength = intrinsicTypedArrayByteLength.call(value);
		return typeof byteLength === "number" ? byteLength : void 0;
	} catch {
		return;
	}
}
function largePayloadOrChain(block, depth) {
	if (depth > BUILTIN_DISPATCH_MAX_DEPTH || !block || typeof block !== "object") return false;
	const valueBlockDescriptor = Object.getOwnPropertyDescriptor(block, "valueBlock");
	if (!valueBlockDescriptor || !("value" in valueBlockDescriptor)) return false;
	const valueBlock = valueBlockDescriptor.value;
	if (!valueBlock || typeof valueBlock !== "object") return false;
	const payloadDescriptor = Object.getOwnPropertyDescriptor(valueBlock, "valueHexView");
	if (payloadDescriptor) {
		if (!("value" in payloadDescriptor)) return false;
		const byteLength = intrinsicPayloadByteLength(payloadDescriptor.value);
		return byteLength !== void 0 && byteLength >= BUILTIN_DISPATCH_PAYLOAD_THRESHOLD;
	}
	const valuesDescriptor = Object.getOwnPropertyDescriptor(valueBlock, "value");
	if (!valuesDescriptor || !("value" in valuesDescriptor) || !Array.isArray(valuesDescriptor.value)) return false;
	const values = valuesDescriptor.value;
	const lengthDescriptor = Object.getOwnPropertyDescriptor(values, "length");
	if (!lengthDescriptor || !("value" in lengthDescriptor) || lengthDescriptor.value !== 1) return false;
	const indexDescriptor = Object.getOwnPropertyDescriptor(values, "0");
	if (!indexDescriptor || !("value" in indexDescriptor)) return false;
	return largePayloadOrChain(indexDescriptor.value, depth + 1);
}
function shouldUseBuiltinEncoder(block) {
	try {
		return largePayloadOrChain(block, 0);
	} catch {
		return false;
	}
}
function sameDataMethod(current, original) {
	return !!current && "value" in current && current.value === original && current.writable === true && current.enumerable === false && current.configurable === true;
}
function writerMethodsStable(registry) {
	return sameDataMethod(Object.getOwnPropertyDescriptor(registry.ViewWriter.prototype, "write"), registry.originalWriterWrite) && sameDataMethod(Object.getOwnPropertyDescriptor(registry.ViewWriter.prototype, "final"), registry.originalWriterFinal);
}
function findMethod(prototype, name) {
	let current = prototype;
	while (current) {
		const descriptor = Object.getOwnPropertyDescriptor(current, name);
		if (descriptor) {
			if ("value" in descriptor && typeof descriptor.value === "function") return {
				declaringPrototype: current,
				method: descriptor.value
			};
			return;
		}
		current = Object.getPrototypeOf(current);
	}
}
function stableInheritedMethod(prototype, name, original) {
	if (!original) return false;
	let current = prototype;
	while (current) {
		const descriptor = Object.getOwnPropertyDescriptor(current, name);
		if (current === original.declaringPrototype) return !!descriptor && "value" in descriptor && descriptor.value === original.method;
		if (descriptor) return false;
		current = Object.getPrototypeOf(current);
	}
	return false;
}
function prototypeMethod(object, prototype, name, expected) {
	if (Object.prototype.hasOwnProperty.call(object, name)) return false;
	if (Object.getPrototypeOf(object) !== prototype) return false;
	const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
	return !!descriptor && "value" in descriptor && descriptor.value === expected;
}
function inheritedMethod(object, name, expected, primitiveConstructor) {
	if (Object.prototype.hasOwnProperty.call(object, name)) return false;
	const prototype = Object.getPrototypeOf(object);
	const originalPrimitiveValuePrototype = Object.getPrototypeOf(primitiveConstructor.prototype);
	if (prototype !== primitiveConstructor.prototype || Object.getPrototypeOf(prototype) !== originalPrimitiveValuePrototype) return false;
	if (prototype && Object.getOwnPropertyDescriptor(prototype, name)) return false;
	const parentDescriptor = Object.getOwnPropertyDescriptor(originalPrimitiveValuePrototype, name);
	return !!parentDescriptor && "value" in parentDescriptor && parentDescriptor.value === expected;
}
function plainPayload(value, allowEmpty = false) {
	if (!(value instanceof Uint8Array) || Object.getPrototypeOf(value) !== Uint8Array.prototype) return void 0;
	for (const name of [
		"buffer",
		"byteOffset",
		"byteLength",
		"length",
		"slice",
		"constructor"
	]) if (Object.prototype.hasOwnProperty.call(value, name)) return void 0;
	const constructorDescriptor = Object.getOwnPropertyDescriptor(Uint8Array.prototype, "constructor");
	if (!constructorDescriptor || !("value" in constructorDescriptor) || constructorDescriptor.value !== originalUint8ArrayConstructor) return void 0;
	if (!stableInheritedMethod(Uint8Array.prototype, "slice", originalUint8ArraySliceInfo)) return void 0;
	try {
		const buffer = value.buffer;
		if (!(buffer instanceof ArrayBuffer) || Object.getPrototypeOf(buffer) !== ArrayBuffer.prototype) return void 0;
		if (Object.prototype.hasOwnProperty.call(buffer, "byteLength")) return void 0;
		if (value.byteLength !== value.length || !allowEmpty && value.byteLength === 0) return void 0;
		if (value.byteOffset < 0 || value.byteOffset + value.byteLength > buffer.byteLength) return void 0;
	} catch {
		return;
	}
	return value;
}
function validIdBlock(block, constructed, registry) {
	if (Object.getPrototypeOf(block) !== registry.LocalIdentificationBlock.prototype) return false;
	if (!prototypeMethod(block, registry.LocalIdentificationBlock.prototype, "toBER", registry.originalIdentificationToBER)) return false;
	const tagClass = dataProperty(block, "tagClass");
	const tagNumber = dataProperty(block, "tagNumber");
	const isConstructed = dataProperty(block, "isConstructed");
	const isHexOnly = dataProperty(block, "isHexOnly");
	const valueHexView = dataProperty(block, "valueHexView");
	if (typeof tagClass !== "number" || !Number.isInteger(tagClass) || tagClass < 1 || tagClass > 4) return false;
	if (typeof tagNumber !== "number" || !Number.isInteger(tagNumber) || tagNumber < 0) return false;
	if (isConstructed !== constructed || typeof isHexOnly !== "boolean") return false;
	if (isHexOnly) return !!plainPayload(valueHexView);
	return Number.isSafeInteger(tagNumber);
}
function validLengthBlock(block, allowIndefinite, registry) {
	if (Object.getPrototypeOf(block) !== registry.LocalLengthBlock.prototype) return false;
	if (!prototypeMethod(block, registry.LocalLengthBlock.prototype, "toBER", registry.originalLengthToBER)) return false;
	const indefinite = dataProperty(block, "isIndefiniteForm");
	const longForm = dataProperty(block, "longFormUsed");
	const lengthDescriptor = Object.getOwnPropertyDescriptor(block, "length");
	const length = lengthDescriptor && "value" in lengthDescriptor ? lengthDescriptor.value : void 0;
	const longFormDescriptor = Object.getOwnPropertyDescriptor(block, "longFormUsed");
	return typeof indefinite === "boolean" && (indefinite === false || allowIndefinite) && typeof longForm === "boolean" && !!longFormDescriptor && "value" in longFormDescriptor && longFormDescriptor.writable === true && !!lengthDescriptor && "value" in lengthDescriptor && lengthDescriptor.writable === true && typeof length === "number" && Number.isSafeInteger(length) && length >= 0;
}
function validBaseBlock(block, isConstructed, registry) {
	const idBlock = dataProperty(block, "idBlock");
	const lenBlock = dataProperty(block, "lenBlock");
	return !!idBlock && !!lenBlock && validIdBlock(idBlock, isConstructed, registry) && validLengthBlock(lenBlock, isConstructed, registry);
}
function constructedChild(block, registry) {
	const valueBlock = dataProperty(block, "valueBlock");
	if (!valueBlock || Object.getPrototypeOf(valueBlock) !== registry.LocalConstructedValueBlock.prototype) return void 0;
	if (!prototypeMethod(valueBlock, registry.LocalConstructedValueBlock.prototype, "toBER", registry.originalConstructedToBER)) return void 0;
	const values = dataProperty(valueBlock, "value");
	if (!Array.isArray(values) || Object.getPrototypeOf(values) !== Array.prototype) return void 0;
	const lengthDescriptor = Object.getOwnPropertyDescriptor(values, "length");
	if (!lengthDescriptor || !("value" in lengthDescriptor) || lengthDescriptor.value !== 1) return void 0;
	if (Object.prototype.hasOwnProperty.call(values, Symbol.iterator)) return void 0;
	const iteratorDescriptor = Object.getOwnPropertyDescriptor(Array.prototype, Symbol.iterator);
	if (!iteratorDescriptor || !("value" in iteratorDescriptor) || iteratorDescriptor.value !== originalArrayIterator) return void 0;
	const indexDescriptor = Object.getOwnPropertyDescriptor(values, "0");
	if (!indexDescriptor || !("value" in indexDescriptor)) return void 0;
	if (Object.getOwnPropertyNames(values).length !== 2) return void 0;
	return indexDescriptor.value;
}
function bitPayload(block, registry) {
	const valueBlock = dataProperty(block, "valueBlock");
	if (!valueBlock || Object.getPrototypeOf(valueBlock) !== registry.LocalBitStringValueBlock.prototype) return void 0;
	if (!prototypeMethod(valueBlock, registry.LocalBitStringValueBlock.prototype, "toBER", registry.originalBitStringToBER)) return void 0;
	if (dataProperty(valueBlock, "isConstructed") !== false) return void 0;
	const unusedBits = dataProperty(valueBlock, "unusedBits");
	if (typeof unusedBits !== "number" || !Number.isInteger(unusedBits) || unusedBits < 0 || unusedBits > 7) return void 0;
	const payload = plainPayload(dataProperty(valueBlock, "valueHexView"), true);
	if (!payload) return void 0;
	return {
		payload,
		prefix: Uint8Array.of(payload.byteLength ? unusedBits : 0)
	};
}
function primitivePayload(block, kind, registry) {
	const valueBlock = dataProperty(block, "valueBlock");
	if (!valueBlock) return void 0;
	if (kind === "integer") {
		if (Object.getPrototypeOf(valueBlock) !== registry.LocalIntegerValueBlock.prototype) return void 0;
		if (!prototypeMethod(valueBlock, registry.LocalIntegerValueBlock.prototype, "toBER", registry.originalIntegerToBER)) return void 0;
	} else if (kind === "octet") {
		if (Object.getPrototypeOf(valueBlock) !== registry.LocalOctetStringValueBlock.prototype) return void 0;
		if (!prototypeMethod(valueBlock, registry.LocalOctetStringValueBlock.prototype, "toBER", registry.originalOctetStringToBER)) return void 0;
		if (dataProperty(valueBlock, "isConstructed") !== false) return void 0;
	} else {
		if (Object.getPrototypeOf(valueBlock) !== registry.LocalPrimitiveValueBlock.prototype) return void 0;
		if (!inheritedMethod(valueBlock, "toBER", registry.originalPrimitiveToBER, registry.LocalPrimitiveValueBlock)) return void 0;
	}
	if (kind === "primitive" && dataProperty(valueBlock, "isHexOnly") !== true) return void 0;
	if (typeof dataProperty(valueBlock, "isHexOnly") !== "boolean") return void 0;
	return plainPayload(dataProperty(valueBlock, "valueHexView"));
}
function validOuterMethod(block, registry) {
	if (Object.prototype.hasOwnProperty.call(block, "toBER")) return false;
	let prototype = block;
	while (prototype) {
		const descriptor = Object.getOwnPropertyDescriptor(prototype, "toBER");
		if (descriptor) return "value" in descriptor && descriptor.value === registry.originalBaseBlockToBER;
		prototype = Object.getPrototypeOf(prototype);
	}
	return false;
}
function isPrimitive(block, type, registry) {
	const constructor = registry[type];
	return !!constructor && Object.getPrototypeOf(block) === constructor.prototype;
}
function isConstructed(block, registry) {
	return Object.getPrototypeOf(block) === registry.Sequence.prototype || Object.getPrototypeOf(block) === registry.Set.prototype || Object.getPrototypeOf(block) === registry.Constructed.prototype;
}
function inspectNode(block, depth, registry) {
	if (depth > BUILTIN_DISPATCH_MAX_DEPTH || !block || typeof block !== "object") return void 0;
	try {
		if (!validOuterMethod(block, registry)) return void 0;
		const primitiveKind = isPrimitive(block, "BitString", registry) ? "bit" : isPrimitive(block, "Integer", registry) ? "integer" : isPrimitive(block, "OctetString", registry) ? "octet" : isPrimitive(block, "Primitive", registry) ? "primitive" : void 0;
		const constructed = primitiveKind === void 0 && isConstructed(block, registry);
		if (!primitiveKind && !constructed) return void 0;
		if (!validBaseBlock(block, constructed, registry)) return void 0;
		const idBlock = dataProperty(block, "idBlock");
		const lenBlock = dataProperty(block, "lenBlock");
		if (!idBlock || !lenBlock) return void 0;
		if (primitiveKind) {
			const bit = primitiveKind === "bit" ? bitPayload(block, registry) : void 0;
			const payload = primitiveKind === "bit" ? bit?.payload : primitivePayload(block, primitiveKind, registry);
			return payload ? {
				block,
				kind: primitiveKind,
				idBlock,
				lenBlock,
				indefinite: false,
				payload,
				prefix: bit?.prefix
			} : void 0;
		}
		const child = constructedChild(block, registry);
		const validatedChild = child && inspectNode(child, depth + 1, registry);
		const indefinite = dataProperty(lenBlock, "isIndefiniteForm");
		return validatedChild ? {
			block,
			kind: "constructed",
			idBlock,
			lenBlock,
			indefinite: indefinite === true,
			child: validatedChild
		} : void 0;
	} catch {
		return;
	}
}
function buildNode(node, sizeOnly, registry) {
	const id = Reflect.apply(registry.originalIdentificationToBER, node.idBlock, [sizeOnly]);
	if (!(id instanceof ArrayBuffer) || id.byteLength === 0) throw TypeError("Built-in identifier encoding failed");
	let payload;
	if (node.kind === "constructed") payload = buildNode(node.child, sizeOnly, registry);
	else payload = node.payload;
	const length = (payload instanceof Uint8Array ? payload.byteLength : payload.total) + (node.prefix?.byteLength ?? 0);
	let len;
	if (node.indefinite) len = Uint8Array.of(128).buffer;
	else {
		node.lenBlock.length = length;
		len = Reflect.apply(registry.originalLengthToBER, node.lenBlock, [sizeOnly]);
		if (!(len instanceof ArrayBuffer) || len.byteLength === 0) throw TypeError("Built-in length encoding failed");
	}
	const total = id.byteLength + len.byteLength + length + (node.indefinite ? 2 : 0);
	if (!Number.isSafeInteger(total)) throw RangeError("Built-in encoding is too large");
	return {
		id,
		len,
		payload,
		length,
		total,
		indefinite: node.indefinite,
		prefix: node.prefix
	};
}
function flatten(node, output, offset, sizeOnly) {
	output.set(new Uint8Array(node.id), offset);
	offset += node.id.byteLength;
	output.set(new Uint8Array(node.len), offset);
	offset += node.len.byteLength;
	if (node.prefix) {
		if (!sizeOnly) output.set(node.prefix, offset);
		offset += node.prefix.byteLength;
	}
	if (node.payload instanceof Uint8Array) {
		if (!sizeOnly) output.set(node.payload, offset);
		offset += node.payload.byteLength;
	} else offset = flatten(node.payload, output, offset, sizeOnly);
	if (node.indefinite) offset += 2;
	return offset;
}
function tryEncodeBuiltin(block, sizeOnly = false) {
	const registry = builtinRegistry;
	if (!registry || !writerMethodsStable(registry)) return void 0;
	const validated = inspectNode(block, 0, registry);
	if (!validated) return void 0;
	const node = buildNode(validated, sizeOnly, registry);
	const output = new Uint8Array(node.total);
	flatten(node, output, 0, sizeOnly);
	return output.buffer;
}
//#endregion
//#region src/BaseBlock.ts
var BaseBlock = class extends LocalBaseBlock {
	static {
		this.NAME = "BaseBlock";
	}
	constructor({ name = "", optional = false, primitiveSchema, ...parameters } = {}, valueBlockType) {
		super(parameters);
		this.name = name;
		this.optional = optional;
		if (primitiveSchema) this.primitiveSchema = primitiveSchema;
		this.idBlock = new LocalIdentificationBlock(parameters);
		this.lenBlock = new LocalLengthBlock(parameters);
		this.valueBlock = valueBlockType ? new valueBlockType(parameters) : new ValueBlock(parameters);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const resultOffset = this.valueBlock.fromBER(inputBuffer, inputOffset, this.lenBlock.isIndefiniteForm ? inputLength : this.lenBlock.length, context);
		if (resultOffset === -1) {
			this.error = this.valueBlock.error;
			return resultOffset;
		}
		if (!this.idBlock.error.length) this.blockLength += this.idBlock.blockLength;
		if (!this.lenBlock.error.length) this.blockLength += this.lenBlock.blockLength;
		if (!this.valueBlock.error.length) this.blockLength += this.valueBlock.blockLength;
		return resultOffset;
	}
	toBER(sizeOnly, writer) {
		const _writer = writer || new ViewWriter();
		if (!writer) {
			prepareIndefiniteForm(this);
			if (sizeOnly === true || sizeOnly === false || sizeOnly === void 0) {
				if (shouldUseBuiltinEncoder(this)) {
					const encoded = tryEncodeBuiltin(this, sizeOnly === true);
					if (encoded) return encoded;
				}
			}
		}
		const idBlockBuf = this.idBlock.toBER(sizeOnly);
		_writer.write(idBlockBuf);
		if (this.lenBlock.isIndefiniteForm) {
			_writer.write(new Uint8Array([128]).buffer);
			this.valueBlock.toBER(sizeOnly, _writer);
			_writer.write(/* @__PURE__ */ new ArrayBuffer(2));
		} else {
			const valueBlockBuf = this.valueBlock.toBER(sizeOnly);
			this.lenBlock.length = valueBlockBuf.byteLength;
			const lenBlockBuf = this.lenBlock.toBER(sizeOnly);
			_writer.write(lenBlockBuf);
			_writer.write(valueBlockBuf);
		}
		if (!writer) return _writer.final();
		return EMPTY_BUFFER;
	}
	toJSON() {
		const object = {
			...super.toJSON(),
			idBlock: this.idBlock.toJSON(),
			lenBlock: this.lenBlock.toJSON(),
			valueBlock: this.valueBlock.toJSON(),
			name: this.name,
			optional: this.optional
		};
		if (this.primitiveSchema) object.primitiveSchema = this.primitiveSchema.toJSON();
		return object;
	}
	toString(encoding = "ascii") {
		if (encoding === "ascii") return this.onAsciiEncoding();
		return hex/* encode */.lF(this.toBER());
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${hex/* encode */.lF(this.valueBlock.valueBeforeDecodeView)}`;
	}
	isEqual(other) {
		if (this === other) return true;
		if (!(other instanceof this.constructor)) return false;
		const thisRaw = this.toBER();
		const otherRaw = other.toBER();
		return equal/* equal */.L(thisRaw, otherRaw);
	}
};
const ORIGINAL_BASE_BLOCK_TO_BER = BaseBlock.prototype.toBER;
function prepareIndefiniteForm(baseBlock) {
	if (baseBlock instanceof typeStore.Constructed) {
		for (const value of baseBlock.valueBlock.value) if (prepareIndefiniteForm(value)) baseBlock.lenBlock.isIndefiniteForm = true;
	}
	return !!baseBlock.lenBlock?.isIndefiniteForm;
}
//#endregion
//#region src/internals/calendar.ts
function checkCalendarTime(year, month, day, hour, minute, second, allowLeapSecond = false) {
	if (month < 1 || month > 12) return "month";
	const leapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
	const monthDays = month === 2 ? leapYear ? 29 : 28 : [
		4,
		6,
		9,
		11
	].includes(month) ? 30 : 31;
	if (day < 1 || day > monthDays) return "day";
	if (hour > 23) return "hour";
	if (minute > 59) return "minute";
	if (second > 59 && !(allowLeapSecond && second === 60 && hour === 23 && minute === 59 && day === monthDays)) return "second";
}
//#endregion
//#region src/der.ts
const UNIVERSAL_DER_FORMS = {
	1: "primitive",
	2: "primitive",
	3: "primitive",
	4: "primitive",
	5: "primitive",
	6: "primitive",
	10: "primitive",
	12: "primitive",
	13: "primitive",
	16: "constructed",
	17: "constructed",
	18: "primitive",
	19: "primitive",
	20: "primitive",
	21: "primitive",
	22: "primitive",
	23: "primitive",
	24: "primitive",
	25: "primitive",
	26: "primitive",
	27: "primitive",
	28: "primitive",
	30: "primitive"
};
function unsupported(universalTag) {
	return {
		code: "UNSUPPORTED_DER_TYPE",
		message: `DER validation is not supported for UNIVERSAL tag ${universalTag}`
	};
}
function checkDerHeader(identifier, length) {
	if ((identifier[0] & 31) === 31 && (identifier[1] === 128 || identifier.length === 2 && identifier[1] < 31)) return {
		code: "NON_MINIMAL_TAG",
		message: "DER requires a minimally encoded tag"
	};
	if (length[0] === 128) return {
		code: "INDEFINITE_LENGTH",
		message: "DER requires a definite length"
	};
	if ((length[0] & 128) !== 0 && (length[1] === 0 || length.length === 2 && length[1] < 128)) return {
		code: "NON_MINIMAL_LENGTH",
		message: "DER requires a minimally encoded length"
	};
}
function checkDerForm(universalTag, isConstructed) {
	if (universalTag === 0) return {
		code: "UNEXPECTED_EOC",
		message: "End-of-contents is not permitted in DER"
	};
	if (universalTag === 15 || universalTag >= 37) return {
		code: "INVALID_FORM",
		message: `UNIVERSAL tag ${universalTag} is reserved`
	};
	const form = UNIVERSAL_DER_FORMS[universalTag];
	if (!form) return unsupported(universalTag);
	if (isConstructed !== (form === "constructed")) return {
		code: "INVALID_FORM",
		message: `DER requires ${form} encoding for UNIVERSAL tag ${universalTag}`
	};
}
function checkInteger(content) {
	if (content.length === 0) return {
		code: "EMPTY_VALUE",
		message: "INTEGER and ENUMERATED contents must not be empty",
		contentOffset: 0
	};
	if (content.length > 1 && (content[0] === 0 && (content[1] & 128) === 0 || content[0] === 255 && (content[1] & 128) !== 0)) return {
		code: "NON_MINIMAL_INTEGER",
		message: "INTEGER and ENUMERATED require a minimal two's complement encoding",
		contentOffset: 0
	};
}
function checkBitString(content) {
	if (content.length === 0) return {
		code: "EMPTY_VALUE",
		message: "BIT STRING contents must include the unused-bits octet",
		contentOffset: 0
	};
	const unused = content[0];
	if (unused > 7 || unused !== 0 && content.length === 1) return {
		code: "BIT_STRING_UNUSED_BITS",
		message: "BIT STRING has an invalid unused-bit count",
		contentOffset: 0
	};
	if (unused !== 0 && (content[content.length - 1] & (1 << unused) - 1) !== 0) return {
		code: "BIT_STRING_PADDING",
		message: "DER requires BIT STRING padding bits to be zero",
		contentOffset: content.length - 1
	};
}
function checkOid(content) {
	if (content.length === 0) return {
		code: "EMPTY_VALUE",
		message: "OBJECT IDENTIFIER and RELATIVE-OID contents must not be empty",
		contentOffset: 0
	};
	let start = true;
	for (let i = 0; i < content.length; i++) {
		const octet = content[i];
		if (start && octet === 128) return {
			code: "INVALID_OID",
			message: "OID subidentifiers must use minimal base-128 encoding",
			contentOffset: i
		};
		start = (octet & 128) === 0;
	}
	if (!start) return {
		code: "INVALID_OID",
		message: "OID subidentifier is not terminated",
		contentOffset: content.length - 1
	};
}
function invalidString(contentOffset) {
	return {
		code: "INVALID_STRING",
		message: "String contents are invalid for the declared UNIVERSAL type",
		contentOffset
	};
}
function checkUtf8(content) {
	for (let i = 0; i < content.length;) {
		const start = i;
		const lead = content[i++];
		if (lead <= 127) continue;
		let count;
		let secondMin = 128;
		let secondMax = 191;
		if (lead >= 194 && lead <= 223) count = 1;
		else if (lead >= 224 && lead <= 239) {
			count = 2;
			if (lead === 224) secondMin = 160;
			if (lead === 237) secondMax = 159;
		} else if (lead >= 240 && lead <= 244) {
			count = 3;
			if (lead === 240) secondMin = 144;
			if (lead === 244) secondMax = 143;
		} else return invalidString(start);
		if (i + count > content.length) return invalidString(start);
		if (content[i] < secondMin || content[i] > secondMax) return invalidString(i);
		i++;
		for (let j = 1; j < count; j++, i++) if (content[i] < 128 || content[i] > 191) return invalidString(i);
	}
}
function checkAlphabet(universalTag, content) {
	for (let i = 0; i < content.length; i++) {
		const octet = content[i];
		let valid;
		switch (universalTag) {
			case 18:
				valid = octet === 32 || octet >= 48 && octet <= 57;
				break;
			case 19:
				valid = octet >= 65 && octet <= 90 || octet >= 97 && octet <= 122 || octet >= 48 && octet <= 57 || " '()+,-./:=?".includes(String.fromCharCode(octet));
				break;
			case 22:
				valid = octet <= 127;
				break;
			default: valid = octet >= 32 && octet <= 126;
		}
		if (!valid) return invalidString(i);
	}
}
function checkWideString(content, width) {
	if (content.length % width !== 0) return invalidString(content.length - content.length % width);
	for (let i = 0; i < content.length; i += width) {
		let codePoint = 0;
		for (let j = 0; j < width; j++) codePoint = codePoint * 256 + content[i + j];
		if (codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111) return invalidString(i);
	}
}
function invalidTime(message, contentOffset) {
	return {
		code: "INVALID_TIME",
		message,
		...contentOffset === void 0 ? {} : { contentOffset }
	};
}
function digits(content, start, count) {
	let result = 0;
	for (let i = start; i < start + count; i++) result = result * 10 + content[i] - 48;
	return result;
}
function checkTime(content, generalized) {
	const wholeLength = generalized ? 14 : 12;
	if (content.length < wholeLength + 1 || !generalized && content.length !== wholeLength + 1) return invalidTime("DER time requires the complete date, hours, minutes, seconds and uppercase Z");
	for (let i = 0; i < wholeLength; i++) if (content[i] < 48 || content[i] > 57) return invalidTime("DER time must contain decimal date and time digits", i);
	if (content[content.length - 1] !== 90) return invalidTime("DER time must end in uppercase Z", content.length - 1);
	if (content.length !== wholeLength + 1) {
		if (content[wholeLength] !== 46) return invalidTime("DER fractional seconds require a decimal point", wholeLength);
		if (content.length === wholeLength + 2) return invalidTime("DER fractional seconds must contain digits", wholeLength);
		for (let i = wholeLength + 1; i < content.length - 1; i++) if (content[i] < 48 || content[i] > 57) return invalidTime("DER fractional seconds must contain decimal digits", i);
		if (content[content.length - 2] === 48) return invalidTime("DER fractional seconds must omit trailing zeros", content.length - 2);
	}
	const yearLength = generalized ? 4 : 2;
	let year = digits(content, 0, yearLength);
	if (!generalized) year += year < 50 ? 2e3 : 1900;
	const month = digits(content, yearLength, 2);
	const day = digits(content, yearLength + 2, 2);
	const hour = digits(content, yearLength + 4, 2);
	const minute = digits(content, yearLength + 6, 2);
	const second = digits(content, yearLength + 8, 2);
	switch (checkCalendarTime(year, month, day, hour, minute, second, generalized)) {
		case "month": return invalidTime("Time contains an invalid calendar month", yearLength);
		case "day": return invalidTime("Time contains an invalid calendar day", yearLength + 2);
		case "hour": return invalidTime("Time contains an invalid hour", yearLength + 4);
		case "minute": return invalidTime("Time contains an invalid minute", yearLength + 6);
		case "second": return invalidTime("Time contains an invalid second", yearLength + 8);
	}
}
function checkPrimitiveEncoding(universalTag, isConstructed, content) {
	if (universalTag === 16 || universalTag === 17) return unsupported(universalTag);
	const formIssue = checkDerForm(universalTag, isConstructed);
	if (formIssue) return formIssue;
	switch (universalTag) {
		case 1:
			if (content.length !== 1 || content[0] !== 0 && content[0] !== 255) return {
				code: "INVALID_BOOLEAN",
				message: "DER BOOLEAN requires exactly one octet, either 00 or FF",
				contentOffset: 0
			};
			return;
		case 2:
		case 10: return checkInteger(content);
		case 3: return checkBitString(content);
		case 5: return content.length === 0 ? void 0 : {
			code: "INVALID_NULL",
			message: "NULL contents must be empty",
			contentOffset: 0
		};
		case 6:
		case 13: return checkOid(content);
		case 12: return checkUtf8(content);
		case 18:
		case 19:
		case 22:
		case 26: return checkAlphabet(universalTag, content);
		case 23: return checkTime(content, false);
		case 24: return checkTime(content, true);
		case 28: return checkWideString(content, 4);
		case 30: return checkWideString(content, 2);
		case 4:
		case 20:
		case 21:
		case 25:
		case 27: return;
		default: return unsupported(universalTag);
	}
}
function compareSetOfElements(a, b) {
	const length = Math.max(a.length, b.length);
	for (let i = 0; i < length; i++) {
		const difference = (a[i] ?? 0) - (b[i] ?? 0);
		if (difference !== 0) return difference;
	}
	return 0;
}
function checkSetOfOrder(encodings) {
	for (let i = 1; i < encodings.length; i++) if (compareSetOfElements(encodings[i - 1], encodings[i]) > 0) return {
		code: "SET_OF_ORDER",
		message: "SET OF elements are not in ascending DER encoding order",
		elementIndex: i
	};
}
function compareIdentifiers(a, b) {
	const classDifference = (a[0] & 192) - (b[0] & 192);
	if (classDifference !== 0) return classDifference;
	const aShort = (a[0] & 31) !== 31;
	const bShort = (b[0] & 31) !== 31;
	if (aShort && bShort) return (a[0] & 31) - (b[0] & 31);
	if (aShort !== bShort) return aShort ? -1 : 1;
	if (a.length !== b.length) return a.length - b.length;
	for (let i = 1; i < a.length; i++) {
		const difference = (a[i] & 127) - (b[i] & 127);
		if (difference !== 0) return difference;
	}
	return 0;
}
function checkSetOrder(identifiers) {
	for (let i = 1; i < identifiers.length; i++) if (compareIdentifiers(identifiers[i - 1], identifiers[i]) > 0) return {
		code: "SET_ORDER",
		message: "SET components are not in ascending tag order",
		elementIndex: i
	};
}
//#endregion
//#region src/internals/der.ts
function report(context, issue) {
	if (context?.encodingRules !== "DER") return "";
	const node = context.node;
	context.diagnostic ??= {
		code: issue.code,
		message: issue.message,
		offset: node?.tlvOffset ?? context.baseOffset ?? 0,
		depth: node?.depth ?? context.depth,
		...node && issue.contentOffset !== void 0 ? { byteOffset: node.contentOffset + issue.contentOffset } : {}
	};
	return issue.message;
}
//#endregion
//#region src/BaseStringBlock.ts
var BaseStringBlock = class extends BaseBlock {
	static {
		this.NAME = "BaseStringBlock";
	}
	getValue() {
		return this.valueBlock.value;
	}
	setValue(value) {
		this.valueBlock.value = value;
	}
	constructor({ value = "", ...parameters } = {}, stringValueBlockType) {
		super(parameters, stringValueBlockType);
		if (value) this.fromString(value);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.error = "";
		const resultOffset = this.valueBlock.fromBER(inputBuffer, inputOffset, this.lenBlock.isIndefiniteForm ? inputLength : this.lenBlock.length, context);
		if (resultOffset === -1) {
			this.error = this.valueBlock.error;
			return resultOffset;
		}
		const valueError = this.checkValue(this.valueBlock.valueHexView, context);
		if (valueError) {
			this.error = valueError;
			return -1;
		}
		this.fromBuffer(this.valueBlock.valueHexView);
		if (context?.encodingRules === "DER" && this.error) return -1;
		if (!this.idBlock.error.length) this.blockLength += this.idBlock.blockLength;
		if (!this.lenBlock.error.length) this.blockLength += this.lenBlock.blockLength;
		if (!this.valueBlock.error.length) this.blockLength += this.valueBlock.blockLength;
		return resultOffset;
	}
	checkValue(view, context) {
		if (context?.encodingRules === "DER") {
			const issue = checkPrimitiveEncoding(this.idBlock.tagNumber, this.idBlock.isConstructed, view);
			if (issue) return report(context, issue);
		}
		return "";
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : '${this.valueBlock.value}'`;
	}
};
//#endregion
//#region src/internals/LocalPrimitiveValueBlock.ts
var LocalPrimitiveValueBlock = class extends HexBlock(ValueBlock) {
	static {
		this.NAME = "PrimitiveValueBlock";
	}
	constructor({ isHexOnly = true, ...parameters } = {}) {
		super(parameters);
		this.isHexOnly = isHexOnly;
	}
};
const ORIGINAL_LOCAL_PRIMITIVE_TO_BER = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(LocalPrimitiveValueBlock.prototype), "toBER")?.value;
//#endregion
//#region src/Primitive.ts
var Primitive = class extends BaseBlock {
	static {
		typeStore.Primitive = this;
	}
	static {
		this.NAME = "PRIMITIVE";
	}
	constructor(parameters = {}) {
		super(parameters, LocalPrimitiveValueBlock);
		this.idBlock.isConstructed = false;
	}
};
//#endregion
//#region src/parser.ts
let fastParserRegistry;
function registerFastParser(constructors) {
	fastParserRegistry = {
		Integer: constructors.Integer,
		Null: constructors.Null,
		Sequence: constructors.Sequence
	};
}
function fastParserContext(context) {
	const nodes = Object.getOwnPropertyDescriptor(context, "nodesCount");
	const maxNodes = Object.getOwnPropertyDescriptor(context, "maxNodes");
	const maxContentLength = Object.getOwnPropertyDescriptor(context, "maxContentLength");
	if (!nodes || !("value" in nodes) || nodes.writable !== true) return false;
	if (!maxNodes || !("value" in maxNodes) || !maxContentLength || !("value" in maxContentLength)) return false;
	return typeof nodes.value === "number" && Number.isSafeInteger(nodes.value) && nodes.value >= 0 && typeof maxNodes.value === "number" && Number.isSafeInteger(maxNodes.value) && maxNodes.value >= 0 && typeof maxContentLength.value === "number" && Number.isSafeInteger(maxContentLength.value) && maxContentLength.value >= 0 && nodes.value < maxNodes.value;
}
function fastParserType(store, name, value) {
	const descriptor = Object.getOwnPropertyDescriptor(store, name);
	return !!descriptor && "value" in descriptor && descriptor.value === value;
}
function tryFastFromBER(inputBuffer, inputOffset, inputLength, context) {
	if (context.encodingRules === "DER" && context.heuristic?.active) return void 0;
	const registry = fastParserRegistry;
	if (!registry) return void 0;
	let Constructor;
	let length = 0;
	try {
		if (Object.getPrototypeOf(inputBuffer) !== Uint8Array.prototype) return void 0;
		if (!Number.isSafeInteger(inputOffset) || inputOffset < 0 || !Number.isSafeInteger(inputLength) || inputLength < 2) return;
		if (inputOffset > inputBuffer.byteLength || inputLength > inputBuffer.byteLength - inputOffset) return void 0;
		const tag = inputBuffer[inputOffset];
		if (tag !== 2 && tag !== 5 && tag !== 48) return void 0;
		length = inputBuffer[inputOffset + 1];
		if (length >= 128 || length > inputLength - 2) return void 0;
		if (tag === 5 && length !== 0) return void 0;
		if (!fastParserContext(context)) return void 0;
		if (length > Object.getOwnPropertyDescriptor(context, "maxContentLength").value) return;
		const constructorName = tag === 2 ? "Integer" : tag === 5 ? "Null" : "Sequence";
		Constructor = registry[constructorName];
		if (!fastParserType(typeStore, constructorName, Constructor)) return void 0;
		const identificationFromBER = Object.getOwnPropertyDescriptor(LocalIdentificationBlock.prototype, "fromBER");
		const lengthFromBER = Object.getOwnPropertyDescriptor(LocalLengthBlock.prototype, "fromBER");
		if (!identificationFromBER || !("value" in identificationFromBER) || identificationFromBER.value !== ORIGINAL_LOCAL_IDENTIFICATION_FROM_BER || !lengthFromBER || !("value" in lengthFromBER) || lengthFromBER.value !== ORIGINAL_LOCAL_LENGTH_FROM_BER) return void 0;
	} catch {
		return;
	}
	if (!Constructor) return void 0;
	const result = new Constructor();
	result.idBlock.tagClass = 1;
	result.idBlock.tagNumber = inputBuffer[inputOffset] & 31;
	result.idBlock.isConstructed = inputBuffer[inputOffset] === 48;
	result.idBlock.isHexOnly = false;
	result.idBlock.blockLength = 1;
	result.lenBlock.isIndefiniteForm = false;
	result.lenBlock.longFormUsed = false;
	result.lenBlock.length = length;
	result.lenBlock.blockLength = 1;
	if (context.node) context.node.contentOffset = (context.baseOffset ?? 0) + inputOffset + 2;
	context.nodesCount += 1;
	const resultOffset = result.fromBER(inputBuffer, inputOffset + 2, length, context);
	result.valueBeforeDecodeView = inputBuffer.subarray(inputOffset, inputOffset + result.blockLength);
	return {
		offset: resultOffset,
		result
	};
}
const DEFAULT_MAX_DEPTH = 100;
const DEFAULT_MAX_NODES = 1e4;
const DEFAULT_MAX_CONTENT_LENGTH = 16777216;
const MAX_DEPTH_EXCEEDED_ERROR = "Maximum ASN.1 nesting depth exceeded";
const MAX_NODES_EXCEEDED_ERROR = "Maximum ASN.1 node count exceeded";
const MAX_CONTENT_LENGTH_EXCEEDED_ERROR = "Maximum ASN.1 content length exceeded";
function createFromBerContext(options = {}) {
	if (options.encodingRules === "DER" && options.requireFullInput === false) throw new TypeError("DER requires full input consumption");
	return {
		depth: 0,
		maxDepth: options.maxDepth ?? 100,
		nodesCount: 0,
		maxNodes: options.maxNodes ?? 1e4,
		maxContentLength: options.maxContentLength ?? 16777216,
		parseEmbedded: options.parseEmbedded ?? options.encodingRules !== "DER",
		...options.encodingRules ? { encodingRules: options.encodingRules } : {}
	};
}
function createErrorResult(error) {
	const result = new BaseBlock({}, ValueBlock);
	result.error = error;
	return {
		offset: -1,
		result
	};
}
function checkNodesLimit(context) {
	if (context.encodingRules === "DER" && context.heuristic?.active) {
		if (context.heuristic.nodesSpent >= context.heuristic.maxNodes) {
			context.resourceLimitExceeded = true;
			return MAX_NODES_EXCEEDED_ERROR;
		}
		context.heuristic.nodesSpent += 1;
		return;
	}
	context.nodesCount += 1;
	if (context.nodesCount > context.maxNodes) {
		context.resourceLimitExceeded = true;
		return MAX_NODES_EXCEEDED_ERROR;
	}
}
function withHeuristic(context, callback) {
	if (context.encodingRules !== "DER") {
		const { baseOffset, resourceLimitExceeded } = context;
		try {
			return callback();
		} finally {
			context.baseOffset = baseOffset;
			context.resourceLimitExceeded = resourceLimitExceeded;
		}
	}
	const heuristic = context.heuristic ??= {
		nodesSpent: 0,
		maxNodes: context.maxNodes,
		active: false
	};
	if (heuristic.nodesSpent >= heuristic.maxNodes) return void 0;
	const { node, diagnostic, depth, baseOffset, resourceLimitExceeded } = context;
	const active = heuristic.active;
	heuristic.active = true;
	context.diagnostic = void 0;
	try {
		return callback();
	} finally {
		context.node = node;
		context.diagnostic = diagnostic;
		context.depth = depth;
		context.baseOffset = baseOffset;
		context.resourceLimitExceeded = resourceLimitExceeded;
		heuristic.active = active;
	}
}
function checkContentLengthLimit(inputLength, context) {
	if (inputLength > context.maxContentLength) {
		context.resourceLimitExceeded = true;
		return MAX_CONTENT_LENGTH_EXCEEDED_ERROR;
	}
}
function localFromBERWithChildContext(inputBuffer, inputOffset, inputLength, context) {
	const childDepth = context.depth + 1;
	if (childDepth > context.maxDepth) {
		context.resourceLimitExceeded = true;
		return createErrorResult(MAX_DEPTH_EXCEEDED_ERROR);
	}
	context.depth = childDepth;
	try {
		return localFromBER(inputBuffer, inputOffset, inputLength, context);
	} finally {
		context.depth -= 1;
	}
}
function localChangeType(inputObject, newType) {
	if (inputObject instanceof newType) return inputObject;
	const newObject = new newType();
	newObject.idBlock = inputObject.idBlock;
	newObject.lenBlock = inputObject.lenBlock;
	newObject.warnings = inputObject.warnings;
	newObject.valueBeforeDecodeView = inputObject.valueBeforeDecodeView;
	return newObject;
}
function localFromBER(inputBuffer, inputOffset = 0, inputLength = inputBuffer.length, context = createFromBerContext()) {
	const previousNode = context.node;
	const position = context.encodingRules === "DER" || context.positions ? {
		tlvOffset: (context.baseOffset ?? 0) + inputOffset,
		contentOffset: (context.baseOffset ?? 0) + inputOffset,
		depth: context.depth
	} : void 0;
	if (position) context.node = position;
	try {
		const decoded = localFromBERInternal(inputBuffer, inputOffset, inputLength, context);
		if (position) context.positions?.set(decoded.result, position);
		if (decoded.offset === -1 && context.diagnostic) return {
			...decoded,
			diagnostic: context.diagnostic
		};
		return decoded;
	} finally {
		if (position) context.node = previousNode;
	}
}
function localFromBERInternal(inputBuffer, inputOffset, inputLength, context) {
	const fastResult = tryFastFromBER(inputBuffer, inputOffset, inputLength, context);
	if (fastResult) return fastResult;
	const incomingOffset = inputOffset;
	let returnObject = new BaseBlock({}, ValueBlock);
	if (!checkBufferParams(returnObject, inputBuffer, inputOffset, inputLength)) return {
		offset: -1,
		result: returnObject
	};
	if (Number.isInteger(inputOffset) && Number.isInteger(inputLength) ? inputLength === 0 : inputBuffer.subarray(inputOffset, inputOffset + inputLength).length === 0) {
		returnObject.error = "Zero buffer length";
		return {
			offset: -1,
			result: returnObject
		};
	}
	const nodesLimitError = checkNodesLimit(context);
	if (nodesLimitError) {
		returnObject.error = nodesLimitError;
		return {
			offset: -1,
			result: returnObject
		};
	}
	let resultOffset = returnObject.idBlock.fromBER(inputBuffer, inputOffset, inputLength, context);
	if (returnObject.idBlock.warnings.length) returnObject.warnings.push(...returnObject.idBlock.warnings);
	if (resultOffset === -1) {
		returnObject.error = returnObject.idBlock.error;
		return {
			offset: -1,
			result: returnObject
		};
	}
	inputOffset = resultOffset;
	inputLength -= returnObject.idBlock.blockLength;
	resultOffset = returnObject.lenBlock.fromBER(inputBuffer, inputOffset, inputLength);
	if (returnObject.lenBlock.warnings.length) returnObject.warnings.push(...returnObject.lenBlock.warnings);
	if (resultOffset === -1) {
		returnObject.error = returnObject.lenBlock.error;
		return {
			offset: -1,
			result: returnObject
		};
	}
	inputOffset = resultOffset;
	inputLength -= returnObject.lenBlock.blockLength;
	if (context.node) context.node.contentOffset = (context.baseOffset ?? 0) + inputOffset;
	const valueLength = returnObject.lenBlock.isIndefiniteForm ? inputLength : returnObject.lenBlock.length;
	const contentLengthError = checkContentLengthLimit(valueLength, context);
	if (contentLengthError) {
		returnObject.error = contentLengthError;
		return {
			offset: -1,
			result: returnObject
		};
	}
	if (context.encodingRules === "DER") {
		const identifierEnd = incomingOffset + returnObject.idBlock.blockLength;
		const issue = checkDerHeader(inputBuffer.subarray(incomingOffset, identifierEnd), inputBuffer.subarray(identifierEnd, inputOffset)) ?? (returnObject.idBlock.tagClass === 1 ? checkDerForm(returnObject.idBlock.isHexOnly ? Number.POSITIVE_INFINITY : returnObject.idBlock.tagNumber, returnObject.idBlock.isConstructed) : void 0);
		if (issue) {
			returnObject.error = report(context, issue);
			return {
				offset: -1,
				result: returnObject
			};
		}
		if (valueLength > inputLength) {
			returnObject.error = "End of input reached before message was fully decoded (inconsistent content length)";
			return {
				offset: -1,
				result: returnObject
			};
		}
	}
	if (!returnObject.idBlock.isConstructed && returnObject.lenBlock.isIndefiniteForm) {
		returnObject.error = "Indefinite length form used for primitive encoding form";
		return {
			offset: -1,
			result: returnObject
		};
	}
	let newASN1Type = BaseBlock;
	switch (returnObject.idBlock.tagClass) {
		case 1:
			if (returnObject.idBlock.tagNumber >= 37 && returnObject.idBlock.isHexOnly === false) {
				returnObject.error = "UNIVERSAL 37 and upper tags are reserved by ASN.1 standard";
				return {
					offset: -1,
					result: returnObject
				};
			}
			switch (returnObject.idBlock.tagNumber) {
				case 0:
					if (returnObject.idBlock.isConstructed && returnObject.lenBlock.length > 0) {
						returnObject.error = "Type [UNIVERSAL 0] is reserved";
						return {
							offset: -1,
							result: returnObject
						};
					}
					newASN1Type = typeStore.EndOfContent;
					break;
				case 1:
					newASN1Type = typeStore.Boolean;
					break;
				case 2:
					newASN1Type = typeStore.Integer;
					break;
				case 3:
					newASN1Type = typeStore.BitString;
					break;
				case 4:
					newASN1Type = typeStore.OctetString;
					break;
				case 5:
					newASN1Type = typeStore.Null;
					break;
				case 6:
					newASN1Type = typeStore.ObjectIdentifier;
					break;
				case 10:
					newASN1Type = typeStore.Enumerated;
					break;
				case 12:
					newASN1Type = typeStore.Utf8String;
					break;
				case 13:
					newASN1Type = typeStore.RelativeObjectIdentifier;
					break;
				case 14:
					newASN1Type = typeStore.TIME;
					break;
				case 15:
					returnObject.error = "[UNIVERSAL 15] is reserved by ASN.1 standard";
					return {
						offset: -1,
						result: returnObject
					};
				case 16:
					newASN1Type = typeStore.Sequence;
					break;
				case 17:
					newASN1Type = typeStore.Set;
					break;
				case 18:
					newASN1Type = typeStore.NumericString;
					break;
				case 19:
					newASN1Type = typeStore.PrintableString;
					break;
				case 20:
					newASN1Type = typeStore.TeletexString;
					break;
				case 21:
					newASN1Type = typeStore.VideotexString;
					break;
				case 22:
					newASN1Type = typeStore.IA5String;
					break;
				case 23:
					newASN1Type = typeStore.UTCTime;
					break;
				case 24:
					newASN1Type = typeStore.GeneralizedTime;
					break;
				case 25:
					newASN1Type = typeStore.GraphicString;
					break;
				case 26:
					newASN1Type = typeStore.VisibleString;
					break;
				case 27:
					newASN1Type = typeStore.GeneralString;
					break;
				case 28:
					newASN1Type = typeStore.UniversalString;
					break;
				case 29:
					newASN1Type = typeStore.CharacterString;
					break;
				case 30:
					newASN1Type = typeStore.BmpString;
					break;
				case 31:
					newASN1Type = typeStore.DATE;
					break;
				case 32:
					newASN1Type = typeStore.TimeOfDay;
					break;
				case 33:
					newASN1Type = typeStore.DateTime;
					break;
				case 34:
					newASN1Type = typeStore.Duration;
					break;
				default: {
					const newObject = returnObject.idBlock.isConstructed ? new typeStore.Constructed() : new typeStore.Primitive();
					newObject.idBlock = returnObject.idBlock;
					newObject.lenBlock = returnObject.lenBlock;
					newObject.warnings = returnObject.warnings;
					returnObject = newObject;
				}
			}
			break;
		default: newASN1Type = returnObject.idBlock.isConstructed ? typeStore.Constructed : typeStore.Primitive;
	}
	returnObject = localChangeType(returnObject, newASN1Type);
	resultOffset = returnObject.fromBER(inputBuffer, inputOffset, valueLength, context);
	returnObject.valueBeforeDecodeView = inputBuffer.subarray(incomingOffset, incomingOffset + returnObject.blockLength);
	return {
		offset: resultOffset,
		result: returnObject
	};
}
function fromBER(inputBuffer, options = {}) {
	return fromBERWithContext(inputBuffer, options, createFromBerContext(options));
}
function fromBERWithContext(inputBuffer, options, context, child = false) {
	if (context.encodingRules === "DER" && options.requireFullInput === false) throw new TypeError("DER requires full input consumption");
	if (!inputBuffer.byteLength) {
		const result = new BaseBlock({}, ValueBlock);
		result.error = "Input buffer has zero length";
		return {
			offset: -1,
			result
		};
	}
	const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
	const normalizedInput = options.copyInput === false ? inputView : inputView.slice();
	const decoded = child ? localFromBERWithChildContext(normalizedInput, 0, normalizedInput.byteLength, context) : localFromBER(normalizedInput, 0, normalizedInput.byteLength, context);
	if (decoded.offset !== -1 && (options.requireFullInput || context.encodingRules === "DER") && decoded.offset !== normalizedInput.byteLength) {
		const message = "Unexpected data after the first ASN.1 element";
		const diagnostic = {
			code: "TRAILING_DATA",
			message,
			offset: (context.baseOffset ?? 0) + decoded.offset,
			depth: context.depth + (child ? 1 : 0)
		};
		context.diagnostic = diagnostic;
		decoded.result.error = message;
		return {
			offset: -1,
			result: decoded.result,
			diagnostic
		};
	}
	return decoded;
}
//#endregion
//#region src/internals/LocalConstructedValueBlock.ts
function checkLen(indefiniteLength, length) {
	if (indefiniteLength) return 1;
	return length;
}
var LocalConstructedValueBlock = class extends ValueBlock {
	static {
		this.NAME = "ConstructedValueBlock";
	}
	constructor({ value = [], isIndefiniteForm = false, ...parameters } = {}) {
		super(parameters);
		this.value = value;
		this.isIndefiniteForm = isIndefiniteForm;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const view = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		const parseContext = context ?? createFromBerContext();
		if (!checkBufferParams(this, view, inputOffset, inputLength)) return -1;
		this.valueBeforeDecodeView = view.subarray(inputOffset, inputOffset + inputLength);
		if (this.valueBeforeDecodeView.length === 0) {
			this.warnings.push("Zero buffer length");
			return inputOffset;
		}
		let currentOffset = inputOffset;
		while (checkLen(this.isIndefiniteForm, inputLength) > 0) {
			const returnObject = localFromBERWithChildContext(view, currentOffset, inputLength, parseContext);
			if (returnObject.offset === -1) {
				this.error = returnObject.result.error;
				this.warnings.push(...returnObject.result.warnings);
				return -1;
			}
			currentOffset = returnObject.offset;
			this.blockLength += returnObject.result.blockLength;
			inputLength -= returnObject.result.blockLength;
			this.value.push(returnObject.result);
			if (this.isIndefiniteForm && returnObject.result.constructor.NAME === "EndOfContent") break;
		}
		if (this.isIndefiniteForm) {
			if (this.value[this.value.length - 1].constructor.NAME === "EndOfContent") this.value.pop();
			else this.warnings.push("No EndOfContent block encoded");
		}
		return currentOffset;
	}
	toBER(sizeOnly, writer) {
		const _writer = writer || new ViewWriter();
		for (let i = 0; i < this.value.length; i++) this.value[i].toBER(sizeOnly, _writer);
		if (!writer) return _writer.final();
		return EMPTY_BUFFER;
	}
	toJSON() {
		const object = {
			...super.toJSON(),
			isIndefiniteForm: this.isIndefiniteForm,
			value: []
		};
		for (const value of this.value) object.value.push(value.toJSON());
		return object;
	}
};
const ORIGINAL_LOCAL_CONSTRUCTED_TO_BER = LocalConstructedValueBlock.prototype.toBER;
//#endregion
//#region src/Constructed.ts
var Constructed = class extends BaseBlock {
	static {
		typeStore.Constructed = this;
	}
	static {
		this.NAME = "CONSTRUCTED";
	}
	constructor(parameters = {}) {
		super(parameters, LocalConstructedValueBlock);
		this.idBlock.isConstructed = true;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm;
		const resultOffset = this.valueBlock.fromBER(inputBuffer, inputOffset, this.lenBlock.isIndefiniteForm ? inputLength : this.lenBlock.length, context);
		if (resultOffset === -1) {
			this.error = this.valueBlock.error;
			return resultOffset;
		}
		if (!this.idBlock.error.length) this.blockLength += this.idBlock.blockLength;
		if (!this.lenBlock.error.length) this.blockLength += this.lenBlock.blockLength;
		if (!this.valueBlock.error.length) this.blockLength += this.valueBlock.blockLength;
		return resultOffset;
	}
	onAsciiEncoding() {
		const values = [];
		for (const value of this.valueBlock.value) values.push(value.toString("ascii").split("\n").map((o) => `  ${o}`).join("\n"));
		const blockName = this.idBlock.tagClass === 3 ? `[${this.idBlock.tagNumber}]` : this.constructor.NAME;
		return values.length ? `${blockName} :\n${values.join("\n")}` : `${blockName} :`;
	}
};
//#endregion
//#region src/internals/LocalEndOfContentValueBlock.ts
var LocalEndOfContentValueBlock = class extends ValueBlock {
	static {
		this.override = "EndOfContentValueBlock";
	}
	fromBER(inputBuffer, inputOffset, _inputLength) {
		return inputOffset;
	}
	toBER(_sizeOnly) {
		return EMPTY_BUFFER;
	}
};
//#endregion
//#region src/EndOfContent.ts
var EndOfContent = class extends BaseBlock {
	static {
		typeStore.EndOfContent = this;
	}
	static {
		this.NAME = END_OF_CONTENT_NAME;
	}
	constructor(parameters = {}) {
		super(parameters, LocalEndOfContentValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 0;
	}
};
//#endregion
//#region src/Null.ts
var Null = class extends BaseBlock {
	static {
		typeStore.Null = this;
	}
	static {
		this.NAME = "NULL";
	}
	constructor(parameters = {}) {
		super(parameters, ValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 5;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		if (context?.encodingRules === "DER") {
			const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
			if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
			const issue = checkPrimitiveEncoding(5, false, inputView.subarray(inputOffset, inputOffset + inputLength));
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		if (this.lenBlock.length > 0) this.warnings.push("Non-zero length of value block for Null type");
		if (!this.idBlock.error.length) this.blockLength += this.idBlock.blockLength;
		if (!this.lenBlock.error.length) this.blockLength += this.lenBlock.blockLength;
		this.blockLength += inputLength;
		if (inputOffset + inputLength > inputBuffer.byteLength) {
			this.error = "End of input reached before message was fully decoded (inconsistent offset and length values)";
			return -1;
		}
		return inputOffset + inputLength;
	}
	toBER(sizeOnly, writer) {
		const retBuf = /* @__PURE__ */ new ArrayBuffer(2);
		if (!sizeOnly) {
			const retView = new Uint8Array(retBuf);
			retView[0] = 5;
			retView[1] = 0;
		}
		if (writer) writer.write(retBuf);
		return retBuf;
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME}`;
	}
};
//#endregion
//#region src/internals/LocalBooleanValueBlock.ts
var LocalBooleanValueBlock = class extends HexBlock(ValueBlock) {
	static {
		this.NAME = "BooleanValueBlock";
	}
	get value() {
		for (const octet of this.valueHexView) if (octet > 0) return true;
		return false;
	}
	set value(value) {
		this.valueHexView[0] = value ? 255 : 0;
	}
	constructor({ value, ...parameters } = {}) {
		super(parameters);
		if (parameters.valueHex) this.valueHexView = (0,buffer_source/* toUint8Array */.Fo)(parameters.valueHex);
		else this.valueHexView = /* @__PURE__ */ new Uint8Array(1);
		if (value) this.value = value;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		this.valueHexView = inputView.subarray(inputOffset, inputOffset + inputLength);
		if (context?.encodingRules === "DER") {
			const issue = checkPrimitiveEncoding(1, false, this.valueHexView);
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		if (inputLength > 1) this.warnings.push("Boolean value encoded in more then 1 octet");
		this.isHexOnly = true;
		if (inputLength > 1 && !isMinimal(this.valueHexView)) this.warnings.push("Needlessly long format");
		this.blockLength = inputLength;
		return inputOffset + inputLength;
	}
	toBER() {
		return this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.value
		};
	}
};
//#endregion
//#region src/Boolean.ts
var Boolean = class extends BaseBlock {
	static {
		typeStore.Boolean = this;
	}
	getValue() {
		return this.valueBlock.value;
	}
	setValue(value) {
		this.valueBlock.value = value;
	}
	static {
		this.NAME = "BOOLEAN";
	}
	constructor(parameters = {}) {
		super(parameters, LocalBooleanValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 1;
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.getValue()}`;
	}
};
//#endregion
//#region src/internals/LocalOctetStringValueBlock.ts
var LocalOctetStringValueBlock = class extends HexBlock(LocalConstructedValueBlock) {
	static {
		this.NAME = "OctetStringValueBlock";
	}
	constructor({ isConstructed = false, ...parameters } = {}) {
		super(parameters);
		this.isConstructed = isConstructed;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		let resultOffset = 0;
		if (this.isConstructed) {
			this.isHexOnly = false;
			resultOffset = LocalConstructedValueBlock.prototype.fromBER.call(this, inputBuffer, inputOffset, inputLength, context);
			if (resultOffset === -1) return resultOffset;
			for (let i = 0; i < this.value.length; i++) {
				const currentBlockName = this.value[i].constructor.NAME;
				if (currentBlockName === "EndOfContent") {
					if (this.isIndefiniteForm) break;
					else {
						this.error = "EndOfContent is unexpected, OCTET STRING may consists of OCTET STRINGs only";
						return -1;
					}
				}
				if (currentBlockName !== "OCTET STRING") {
					this.error = "OCTET STRING may consists of OCTET STRINGs only";
					return -1;
				}
			}
		} else {
			this.isHexOnly = true;
			resultOffset = super.fromBER(inputBuffer, inputOffset, inputLength);
			this.blockLength = inputLength;
		}
		return resultOffset;
	}
	toBER(sizeOnly, writer) {
		if (this.isConstructed) return LocalConstructedValueBlock.prototype.toBER.call(this, sizeOnly, writer);
		return sizeOnly ? new ArrayBuffer(this.valueHexView.byteLength) : this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			isConstructed: this.isConstructed
		};
	}
};
const ORIGINAL_LOCAL_OCTET_STRING_TO_BER = LocalOctetStringValueBlock.prototype.toBER;
//#endregion
//#region src/OctetString.ts
var OctetString = class OctetString extends BaseBlock {
	static {
		typeStore.OctetString = this;
	}
	static {
		this.NAME = OCTET_STRING_NAME;
	}
	constructor({ idBlock = {}, lenBlock = {}, ...parameters } = {}) {
		parameters.isConstructed ??= !!parameters.value?.length;
		super({
			idBlock: {
				isConstructed: parameters.isConstructed,
				...idBlock
			},
			lenBlock: {
				...lenBlock,
				isIndefiniteForm: !!parameters.isIndefiniteForm
			},
			...parameters
		}, LocalOctetStringValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 4;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.valueBlock.isConstructed = this.idBlock.isConstructed;
		this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm;
		if (inputLength === 0) {
			if (this.idBlock.error.length === 0) this.blockLength += this.idBlock.blockLength;
			if (this.lenBlock.error.length === 0) this.blockLength += this.lenBlock.blockLength;
			return inputOffset;
		}
		if (!this.valueBlock.isConstructed && context?.parseEmbedded !== false) {
			const buf = (inputBuffer instanceof ArrayBuffer ? new Uint8Array(inputBuffer) : inputBuffer).subarray(inputOffset, inputOffset + inputLength);
			try {
				if (buf.byteLength) {
					const parseContext = context ?? createFromBerContext();
					const asn = withHeuristic(parseContext, () => {
						parseContext.baseOffset = parseContext.node?.contentOffset ?? (parseContext.baseOffset ?? 0) + inputOffset;
						return localFromBERWithChildContext(buf, 0, buf.byteLength, parseContext);
					});
					if (asn && asn.offset !== -1 && asn.offset === inputLength) this.valueBlock.value = [asn.result];
				}
			} catch {}
		}
		return super.fromBER(inputBuffer, inputOffset, inputLength, context);
	}
	onAsciiEncoding() {
		if (this.valueBlock.isConstructed || this.valueBlock.value && this.valueBlock.value.length) return Constructed.prototype.onAsciiEncoding.call(this);
		return `${this.constructor.NAME} : ${hex/* encode */.lF(this.valueBlock.valueHexView)}`;
	}
	getValue() {
		if (!this.idBlock.isConstructed) return this.valueBlock.valueHexView.slice().buffer;
		const array = [];
		for (const content of this.valueBlock.value) if (content instanceof OctetString) array.push(content.valueBlock.valueHexView);
		return concat(array);
	}
};
//#endregion
//#region src/internals/LocalBitStringValueBlock.ts
var LocalBitStringValueBlock = class extends HexBlock(LocalConstructedValueBlock) {
	static {
		this.NAME = "BitStringValueBlock";
	}
	constructor({ unusedBits = 0, isConstructed = false, ...parameters } = {}) {
		super(parameters);
		this.unusedBits = unusedBits;
		this.isConstructed = isConstructed;
		this.blockLength = this.valueHexView.byteLength;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		if (context?.encodingRules === "DER") {
			const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
			if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
			const issue = checkPrimitiveEncoding(3, this.isConstructed, inputView.subarray(inputOffset, inputOffset + inputLength));
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		if (!inputLength) return inputOffset;
		let resultOffset = -1;
		if (this.isConstructed) {
			resultOffset = LocalConstructedValueBlock.prototype.fromBER.call(this, inputBuffer, inputOffset, inputLength, context);
			if (resultOffset === -1) return resultOffset;
			for (const value of this.value) {
				const currentBlockName = value.constructor.NAME;
				if (currentBlockName === "EndOfContent") {
					if (this.isIndefiniteForm) break;
					else {
						this.error = "EndOfContent is unexpected, BIT STRING may consists of BIT STRINGs only";
						return -1;
					}
				}
				if (currentBlockName !== "BIT STRING") {
					this.error = "BIT STRING may consists of BIT STRINGs only";
					return -1;
				}
				const valueBlock = value.valueBlock;
				if (this.unusedBits > 0 && valueBlock.unusedBits > 0) {
					this.error = "Using of \"unused bits\" inside constructive BIT STRING allowed for least one only";
					return -1;
				}
				this.unusedBits = valueBlock.unusedBits;
			}
			return resultOffset;
		}
		const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		const intBuffer = inputView.subarray(inputOffset, inputOffset + inputLength);
		this.unusedBits = intBuffer[0];
		if (this.unusedBits > 7) {
			this.error = "Unused bits for BitString must be in range 0-7";
			return -1;
		}
		if (!this.unusedBits && context?.parseEmbedded !== false) {
			const buf = intBuffer.subarray(1);
			try {
				if (buf.byteLength) {
					const parseContext = context ?? createFromBerContext();
					const asn = withHeuristic(parseContext, () => {
						parseContext.baseOffset = (parseContext.node?.contentOffset ?? (parseContext.baseOffset ?? 0) + inputOffset) + 1;
						return localFromBERWithChildContext(buf, 0, buf.byteLength, parseContext);
					});
					if (asn && asn.offset !== -1 && asn.offset === inputLength - 1) this.value = [asn.result];
				}
			} catch {}
		}
		this.valueHexView = intBuffer.subarray(1);
		this.blockLength = intBuffer.length;
		return inputOffset + inputLength;
	}
	toBER(sizeOnly, writer) {
		if (this.isConstructed) return LocalConstructedValueBlock.prototype.toBER.call(this, sizeOnly, writer);
		if (sizeOnly) return new ArrayBuffer(this.valueHexView.byteLength + 1);
		if (!this.valueHexView.byteLength) {
			const empty = /* @__PURE__ */ new Uint8Array(1);
			empty[0] = 0;
			return empty.buffer;
		}
		const retView = new Uint8Array(this.valueHexView.length + 1);
		retView[0] = this.unusedBits;
		retView.set(this.valueHexView, 1);
		return retView.buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			unusedBits: this.unusedBits,
			isConstructed: this.isConstructed
		};
	}
};
const ORIGINAL_LOCAL_BIT_STRING_TO_BER = LocalBitStringValueBlock.prototype.toBER;
//#endregion
//#region src/BitString.ts
var BitString = class extends BaseBlock {
	static {
		typeStore.BitString = this;
	}
	static {
		this.NAME = BIT_STRING_NAME;
	}
	constructor({ idBlock = {}, lenBlock = {}, ...parameters } = {}) {
		parameters.isConstructed ??= !!parameters.value?.length;
		super({
			idBlock: {
				isConstructed: parameters.isConstructed,
				...idBlock
			},
			lenBlock: {
				...lenBlock,
				isIndefiniteForm: !!parameters.isIndefiniteForm
			},
			...parameters
		}, LocalBitStringValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 3;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.valueBlock.isConstructed = this.idBlock.isConstructed;
		this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm;
		return super.fromBER(inputBuffer, inputOffset, inputLength, context);
	}
	onAsciiEncoding() {
		if (this.valueBlock.isConstructed || this.valueBlock.value && this.valueBlock.value.length) return Constructed.prototype.onAsciiEncoding.call(this);
		else {
			const bits = [];
			const valueHex = this.valueBlock.valueHexView;
			for (const byte of valueHex) bits.push(byte.toString(2).padStart(8, "0"));
			const bitsStr = bits.join("");
			return `${this.constructor.NAME} : ${bitsStr.substring(0, bitsStr.length - this.valueBlock.unusedBits)}`;
		}
	}
};
//#endregion
//#region src/internals/LocalIntegerValueBlock.ts
var LocalIntegerValueBlock = class extends HexBlock(ValueBlock) {
	setValueHex() {
		if (this.valueHexView.length >= 4) {
			this.warnings.push("Too big Integer for decoding, hex only");
			this.isHexOnly = true;
			this._valueDec = 0;
		} else {
			this.isHexOnly = false;
			if (this.valueHexView.length > 0) {
				if (!isMinimal(this.valueHexView)) this.warnings.push("Needlessly long format");
				this._valueDec = int_decode(this.valueHexView);
			}
		}
	}
	static {
		this.NAME = "IntegerValueBlock";
	}
	static {
		Object.defineProperty(this.prototype, "valueHex", {
			set: function(v) {
				this.valueHexView = new Uint8Array(v);
				this.setValueHex();
			},
			get: function() {
				return this.valueHexView.slice().buffer;
			}
		});
	}
	constructor({ value, ...parameters } = {}) {
		super(parameters);
		this._valueDec = 0;
		if (parameters.valueHex) this.setValueHex();
		if (value !== void 0) this.valueDec = value;
	}
	set valueDec(v) {
		if (!Number.isInteger(v)) throw new RangeError(`Integer value must be an integer, got ${v}`);
		this.valueHexView = int_encode(BigInt(v));
		this.isHexOnly = false;
		this._valueDec = v;
	}
	get valueDec() {
		return this._valueDec;
	}
	fromDER(inputBuffer, inputOffset, inputLength, expectedLength = 0) {
		const offset = this.fromBER(inputBuffer, inputOffset, inputLength);
		if (offset === -1) return offset;
		const view = this.valueHexView;
		if (view[0] === 0 && (view[1] & 128) !== 0) this.valueHexView = view.subarray(1);
		else if (expectedLength !== 0) {
			if (view.length < expectedLength) {
				if (expectedLength - view.length > 1) expectedLength = view.length + 1;
				this.valueHexView = view.subarray(expectedLength - view.length);
			}
		}
		return offset;
	}
	toDER(sizeOnly = false) {
		const view = this.valueHexView;
		switch (true) {
			case (view[0] & 128) !== 0:
				{
					const updatedView = new Uint8Array(this.valueHexView.length + 1);
					updatedView[0] = 0;
					updatedView.set(view, 1);
					this.valueHexView = updatedView;
				}
				break;
			case view[0] === 0 && (view[1] & 128) === 0: this.valueHexView = this.valueHexView.subarray(1);
		}
		return this.toBER(sizeOnly);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const resultOffset = super.fromBER(inputBuffer, inputOffset, inputLength, context);
		if (resultOffset === -1) return resultOffset;
		if (context?.encodingRules === "DER") {
			const issue = checkPrimitiveEncoding(2, false, this.valueHexView);
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		this.setValueHex();
		return resultOffset;
	}
	toBER(sizeOnly) {
		return sizeOnly ? new ArrayBuffer(this.valueHexView.length) : this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec
		};
	}
	toString() {
		return bytesToSignedBigInt(this.valueHexView).toString(10);
	}
};
const ORIGINAL_LOCAL_INTEGER_TO_BER = LocalIntegerValueBlock.prototype.toBER;
const ORIGINAL_LOCAL_INTEGER_TO_STRING = LocalIntegerValueBlock.prototype.toString;
//#endregion
//#region src/Integer.ts
var Integer = class Integer extends BaseBlock {
	static {
		typeStore.Integer = this;
	}
	static {
		this.NAME = "INTEGER";
	}
	constructor(parameters = {}) {
		super(parameters, LocalIntegerValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 2;
	}
	toBigInt() {
		const valueBlock = this.valueBlock;
		const toString = valueBlock.toString;
		if (toString === ORIGINAL_LOCAL_INTEGER_TO_STRING) return bytesToSignedBigInt(valueBlock.valueHexView);
		return BigInt(Reflect.apply(toString, valueBlock, []));
	}
	static fromBigInt(value) {
		return new Integer({ valueHex: signedBigIntToBytes(BigInt(value)) });
	}
	convertToDER() {
		const integer = new Integer({ valueHex: this.valueBlock.valueHexView });
		integer.valueBlock.toDER();
		return integer;
	}
	convertFromDER() {
		return new Integer({ valueHex: this.valueBlock.valueHexView[0] === 0 ? this.valueBlock.valueHexView.subarray(1) : this.valueBlock.valueHexView });
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString()}`;
	}
};
//#endregion
//#region src/Enumerated.ts
var Enumerated = class extends Integer {
	static {
		typeStore.Enumerated = this;
	}
	static {
		this.NAME = "ENUMERATED";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 10;
	}
};
//#endregion
//#region src/internals/oidUtils.ts
const MAX_SAFE_SID = BigInt(Number.MAX_SAFE_INTEGER);
const typedArrayName = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), Symbol.toStringTag).get;
function resetOidValue(block) {
	block.value = [];
	block.error = "";
	block.warnings = [];
	block.blockLength = 0;
	block.valueBeforeDecodeView = EMPTY_VIEW;
}
function syncOidError(block) {
	block.error = block.idBlock.error || block.lenBlock.error || block.valueBlock.error;
}
function setOidError(block, error) {
	block.error = error;
	if (block.strict) throw new Error(error);
}
function assertStrictOidEncodable(block) {
	if (block.strict) {
		const error = block.error || validateOidSids(block.value);
		if (error) setOidError(block, error);
	}
}
function validateOidSids(sids) {
	if (!Array.isArray(sids) || !sids.length) return "OID value is empty";
	for (const sid of sids) {
		if (!sid || typeof sid.isHexOnly !== "boolean") return "Invalid SID";
		if (sid.error) return sid.error;
		if (!sid.isHexOnly) {
			if (!Number.isSafeInteger(sid.valueDec) || sid.valueDec < 0) return "SID value must be a non-negative safe integer";
			continue;
		}
		const digits = sid.valueHexView;
		if (typedArrayName.call(digits) !== "Uint8Array" || !digits.length || sid.blockLength !== digits.length) return "Invalid hex-only SID length";
		if (digits.length > 1 && digits[0] === 0) return "Non-minimal hex-only SID encoding";
		for (const digit of digits) if (digit > 127) return "Invalid base-128 SID digit";
	}
	return "";
}
function parseOidComponents(value) {
	const components = [];
	for (const part of value.split(".")) {
		const component = part.trim();
		if (!/^(?:\+?[0-9]+|-0+)$/.test(component)) return void 0;
		components.push(BigInt(component));
	}
	return components;
}
function getSidValue(sid) {
	if (!sid.isHexOnly) return sid.valueDec;
	const digits = sid.valueHexView;
	if (!digits.length) return 0n;
	const packed = new Uint8Array(Math.ceil(digits.length * 7 / 8));
	let bits = packed.length * 8 - digits.length * 7;
	let accumulator = 0;
	let offset = 0;
	for (const digit of digits) {
		if (digit > 127) throw new RangeError("Invalid base-128 SID digit");
		accumulator = accumulator << 7 | digit;
		bits += 7;
		if (bits >= 8) {
			bits -= 8;
			packed[offset++] = accumulator >> bits;
			accumulator &= (1 << bits) - 1;
		}
	}
	return BigInt(`0x${hex/* encode */.lF(packed)}`);
}
function setSidValue(sid, value) {
	const digits = encodeBase128(value);
	sid.valueDec = -1;
	sid.isHexOnly = false;
	sid.valueHexView = digits ?? EMPTY_VIEW;
	sid.blockLength = digits?.length ?? 0;
	sid.error = "";
	sid.warnings = [];
	if (!digits) {
		sid.error = "Error during encoding SID value";
		return;
	}
	if (value <= MAX_SAFE_SID) sid.valueDec = Number(value);
	else {
		sid.isHexOnly = true;
		sid.warnings.push("Too big SID for decoding, hex only");
	}
}
//#endregion
//#region src/internals/LocalSidValueBlock.ts
var LocalSidValueBlock = class extends HexBlock(ValueBlock) {
	static {
		this.NAME = "sidBlock";
	}
	constructor({ valueDec = -1, isFirstSid = false, ...parameters } = {}) {
		super(parameters);
		this.valueDec = valueDec;
		this.isFirstSid = isFirstSid;
	}
	fromBER(inputBuffer, inputOffset, inputLength) {
		if (!inputLength) return inputOffset;
		const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		const intBuffer = inputView.subarray(inputOffset, inputOffset + inputLength);
		if (this.blockLength === 0 && Number.isInteger(inputOffset) && Number.isInteger(inputLength)) {
			let sidLength = 0;
			while (sidLength < inputLength) {
				const octet = intBuffer[sidLength];
				sidLength++;
				if ((octet & 128) === 0) break;
			}
			this.blockLength = sidLength;
			this.valueHexView = new Uint8Array(sidLength);
			for (let i = 0; i < sidLength; i++) this.valueHexView[i] = intBuffer[i] & 127;
		} else {
			this.valueHexView = new Uint8Array(inputLength);
			for (let i = 0; i < inputLength; i++) {
				this.valueHexView[i] = intBuffer[i] & 127;
				this.blockLength++;
				if ((intBuffer[i] & 128) === 0) break;
			}
			const tempView = new Uint8Array(this.blockLength);
			for (let i = 0; i < this.blockLength; i++) tempView[i] = this.valueHexView[i];
			this.valueHexView = tempView;
		}
		if ((intBuffer[this.blockLength - 1] & 128) !== 0) {
			this.error = "End of input reached before message was fully decoded";
			return -1;
		}
		if (this.blockLength > 1 && this.valueHexView[0] === 0) this.warnings.push("Needlessly long format of SID encoding");
		const valueDec = this.blockLength <= 8 ? decodeBase128(this.valueHexView) : void 0;
		if (valueDec !== void 0) this.valueDec = valueDec;
		else {
			this.isHexOnly = true;
			this.warnings.push("Too big SID for decoding, hex only");
		}
		return inputOffset + this.blockLength;
	}
	set valueBigInt(value) {
		setSidValue(this, BigInt(value));
	}
	toBER(sizeOnly) {
		if (this.isHexOnly) {
			if (sizeOnly) return new ArrayBuffer(this.valueHexView.byteLength);
			const curView = this.valueHexView;
			const retView = new Uint8Array(this.blockLength);
			for (let i = 0; i < this.blockLength - 1; i++) retView[i] = curView[i] | 128;
			retView[this.blockLength - 1] = curView[this.blockLength - 1];
			return (0,buffer_source/* toArrayBuffer */.XA)(retView);
		}
		const encodedBuf = encodeBase128(this.valueDec);
		if (!encodedBuf) {
			this.error = "Error during encoding SID value";
			return EMPTY_BUFFER;
		}
		const retView = new Uint8Array(encodedBuf.byteLength);
		if (!sizeOnly) {
			const len = encodedBuf.byteLength - 1;
			for (let i = 0; i < len; i++) retView[i] = encodedBuf[i] | 128;
			retView[len] = encodedBuf[len];
		}
		return (0,buffer_source/* toArrayBuffer */.XA)(retView);
	}
	toString() {
		const value = getSidValue(this);
		if (!this.isFirstSid) return value.toString();
		if (typeof value === "bigint") {
			if (value < 40n) return `0.${value}`;
			if (value < 80n) return `1.${value - 40n}`;
			return `2.${value - 80n}`;
		}
		if (value < 40) return `0.${value}`;
		if (value < 80) return `1.${value - 40}`;
		return `2.${value - 80}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec,
			isFirstSid: this.isFirstSid
		};
	}
};
//#endregion
//#region src/internals/LocalObjectIdentifierValueBlock.ts
var LocalObjectIdentifierValueBlock = class extends ValueBlock {
	static {
		this.NAME = "ObjectIdentifierValueBlock";
	}
	constructor({ value, strict = false, ...parameters } = {}) {
		super(parameters);
		this.value = [];
		this.strict = strict;
		if (value !== void 0 && value !== null && (strict || value !== "")) this.fromString(value);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		resetOidValue(this);
		if (context?.encodingRules === "DER") {
			const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
			if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
			const issue = checkPrimitiveEncoding(6, false, inputView.subarray(inputOffset, inputOffset + inputLength));
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		let resultOffset = inputOffset;
		while (inputLength > 0) {
			const sidBlock = new LocalSidValueBlock();
			resultOffset = sidBlock.fromBER(inputBuffer, resultOffset, inputLength);
			if (resultOffset === -1) {
				this.value = [];
				this.blockLength = 0;
				this.error = sidBlock.error;
				return resultOffset;
			}
			if (this.value.length === 0) sidBlock.isFirstSid = true;
			this.blockLength += sidBlock.blockLength;
			inputLength -= sidBlock.blockLength;
			this.value.push(sidBlock);
		}
		return resultOffset;
	}
	toBER(sizeOnly) {
		assertStrictOidEncodable(this);
		const retBuffers = [];
		for (let i = 0; i < this.value.length; i++) {
			const valueBuf = this.value[i].toBER(sizeOnly);
			if (valueBuf.byteLength === 0) {
				setOidError(this, this.value[i].error || (this.strict ? "Error during encoding SID value" : ""));
				return EMPTY_BUFFER;
			}
			retBuffers.push(valueBuf);
		}
		return concat(retBuffers);
	}
	fromString(string) {
		resetOidValue(this);
		const components = parseOidComponents(string);
		if (!components || components.length < 2) {
			setOidError(this, "Object identifier must contain at least two non-negative decimal components");
			return;
		}
		const [root, second] = components;
		if (root > 2n || root < 2n && second > 39n) {
			setOidError(this, "Invalid first two object identifier components");
			return;
		}
		const values = [root * 40n + second, ...components.slice(2)];
		this.value = values.map((value, index) => {
			const sid = new LocalSidValueBlock({ isFirstSid: index === 0 });
			if (value <= MAX_SAFE_SID) sid.valueDec = Number(value);
			else sid.valueBigInt = value;
			return sid;
		});
	}
	toString() {
		return this.value.map((sid, index) => {
			const value = getSidValue(sid);
			if (index !== 0) return value.toString();
			if (typeof value === "bigint") {
				if (value < 40n) return `0.${value}`;
				if (value < 80n) return `1.${value - 40n}`;
				return `2.${value - 80n}`;
			}
			if (value < 40) return `0.${value}`;
			if (value < 80) return `1.${value - 40}`;
			return `2.${value - 80}`;
		}).join(".");
	}
	toJSON() {
		const object = {
			...super.toJSON(),
			value: this.toString(),
			sidArray: []
		};
		for (let i = 0; i < this.value.length; i++) object.sidArray.push(this.value[i].toJSON());
		return object;
	}
};
//#endregion
//#region src/ObjectIdentifier.ts
var ObjectIdentifier = class extends BaseBlock {
	static {
		typeStore.ObjectIdentifier = this;
	}
	static {
		this.NAME = "OBJECT IDENTIFIER";
	}
	get strict() {
		return this.valueBlock.strict;
	}
	set strict(value) {
		this.valueBlock.strict = value;
	}
	getValue() {
		return this.valueBlock.toString();
	}
	setValue(value) {
		try {
			this.valueBlock.fromString(value);
		} finally {
			syncOidError(this);
		}
	}
	constructor(parameters = {}) {
		super(parameters, LocalObjectIdentifierValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 6;
		syncOidError(this);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.blockLength = 0;
		try {
			return super.fromBER(inputBuffer, inputOffset, inputLength, context);
		} finally {
			syncOidError(this);
		}
	}
	toBER(sizeOnly, writer) {
		try {
			return super.toBER(sizeOnly, writer);
		} finally {
			syncOidError(this);
		}
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString() || "empty"}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.getValue()
		};
	}
};
//#endregion
//#region src/internals/LocalRelativeSidValueBlock.ts
var LocalRelativeSidValueBlock = class extends HexBlock(LocalBaseBlock) {
	static {
		this.NAME = "relativeSidBlock";
	}
	constructor({ valueDec = 0, ...parameters } = {}) {
		super(parameters);
		this.valueDec = valueDec;
	}
	fromBER(inputBuffer, inputOffset, inputLength) {
		if (inputLength === 0) return inputOffset;
		const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		const intBuffer = inputView.subarray(inputOffset, inputOffset + inputLength);
		if (this.blockLength === 0 && Number.isInteger(inputOffset) && Number.isInteger(inputLength)) {
			let sidLength = 0;
			while (sidLength < inputLength) {
				const octet = intBuffer[sidLength];
				sidLength++;
				if ((octet & 128) === 0) break;
			}
			this.blockLength = sidLength;
			this.valueHexView = new Uint8Array(sidLength);
			for (let i = 0; i < sidLength; i++) this.valueHexView[i] = intBuffer[i] & 127;
		} else {
			this.valueHexView = new Uint8Array(inputLength);
			for (let i = 0; i < inputLength; i++) {
				this.valueHexView[i] = intBuffer[i] & 127;
				this.blockLength++;
				if ((intBuffer[i] & 128) === 0) break;
			}
			const tempView = new Uint8Array(this.blockLength);
			for (let i = 0; i < this.blockLength; i++) tempView[i] = this.valueHexView[i];
			this.valueHexView = tempView;
		}
		if ((intBuffer[this.blockLength - 1] & 128) !== 0) {
			this.error = "End of input reached before message was fully decoded";
			return -1;
		}
		if (this.blockLength > 1 && this.valueHexView[0] === 0) this.warnings.push("Needlessly long format of SID encoding");
		const valueDec = this.blockLength <= 8 ? decodeBase128(this.valueHexView) : void 0;
		if (valueDec !== void 0) this.valueDec = valueDec;
		else {
			this.isHexOnly = true;
			this.warnings.push("Too big SID for decoding, hex only");
		}
		return inputOffset + this.blockLength;
	}
	toBER(sizeOnly) {
		if (this.isHexOnly) {
			if (sizeOnly) return new ArrayBuffer(this.valueHexView.byteLength);
			const curView = this.valueHexView;
			const retView = new Uint8Array(this.blockLength);
			for (let i = 0; i < this.blockLength - 1; i++) retView[i] = curView[i] | 128;
			retView[this.blockLength - 1] = curView[this.blockLength - 1];
			return retView.buffer;
		}
		const encodedBuf = encodeBase128(this.valueDec);
		if (!encodedBuf) {
			this.error = "Error during encoding SID value";
			return EMPTY_BUFFER;
		}
		const retView = new Uint8Array(encodedBuf.byteLength);
		if (!sizeOnly) {
			const len = encodedBuf.byteLength - 1;
			for (let i = 0; i < len; i++) retView[i] = encodedBuf[i] | 128;
			retView[len] = encodedBuf[len];
		}
		return retView.buffer;
	}
	toString() {
		return getSidValue(this).toString();
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec
		};
	}
};
//#endregion
//#region src/internals/LocalRelativeObjectIdentifierValueBlock.ts
var LocalRelativeObjectIdentifierValueBlock = class extends ValueBlock {
	static {
		this.NAME = "RelativeObjectIdentifierValueBlock";
	}
	constructor({ value, strict = false, ...parameters } = {}) {
		super(parameters);
		this.value = [];
		this.strict = strict;
		if (value !== void 0 && value !== null && (strict || value !== "")) this.fromString(value);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		resetOidValue(this);
		if (context?.encodingRules === "DER") {
			const inputView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
			if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
			const issue = checkPrimitiveEncoding(13, false, inputView.subarray(inputOffset, inputOffset + inputLength));
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		let resultOffset = inputOffset;
		while (inputLength > 0) {
			const sidBlock = new LocalRelativeSidValueBlock();
			resultOffset = sidBlock.fromBER(inputBuffer, resultOffset, inputLength);
			if (resultOffset === -1) {
				this.value = [];
				this.blockLength = 0;
				this.error = sidBlock.error;
				return resultOffset;
			}
			this.blockLength += sidBlock.blockLength;
			inputLength -= sidBlock.blockLength;
			this.value.push(sidBlock);
		}
		return resultOffset;
	}
	toBER(sizeOnly, _writer) {
		assertStrictOidEncodable(this);
		const retBuffers = [];
		for (let i = 0; i < this.value.length; i++) {
			const valueBuf = this.value[i].toBER(sizeOnly);
			if (valueBuf.byteLength === 0) {
				setOidError(this, this.value[i].error || (this.strict ? "Error during encoding SID value" : ""));
				return EMPTY_BUFFER;
			}
			retBuffers.push(valueBuf);
		}
		return concat(retBuffers);
	}
	fromString(string) {
		resetOidValue(this);
		const components = parseOidComponents(string);
		if (!components) {
			setOidError(this, "Relative object identifier must contain non-negative decimal components");
			return false;
		}
		this.value = components.map((value) => {
			const sid = new LocalRelativeSidValueBlock();
			if (value <= MAX_SAFE_SID) sid.valueDec = Number(value);
			else setSidValue(sid, value);
			return sid;
		});
		return true;
	}
	toString() {
		return this.value.map((sid) => getSidValue(sid).toString()).join(".");
	}
	toJSON() {
		const object = {
			...super.toJSON(),
			value: this.toString(),
			sidArray: []
		};
		for (let i = 0; i < this.value.length; i++) object.sidArray.push(this.value[i].toJSON());
		return object;
	}
};
//#endregion
//#region src/RelativeObjectIdentifier.ts
var RelativeObjectIdentifier = class extends BaseBlock {
	static {
		typeStore.RelativeObjectIdentifier = this;
	}
	get strict() {
		return this.valueBlock.strict;
	}
	set strict(value) {
		this.valueBlock.strict = value;
	}
	getValue() {
		return this.valueBlock.toString();
	}
	setValue(value) {
		try {
			this.valueBlock.fromString(value);
		} finally {
			syncOidError(this);
		}
	}
	static {
		this.NAME = "RelativeObjectIdentifier";
	}
	constructor(parameters = {}) {
		super(parameters, LocalRelativeObjectIdentifierValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 13;
		syncOidError(this);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.blockLength = 0;
		try {
			return super.fromBER(inputBuffer, inputOffset, inputLength, context);
		} finally {
			syncOidError(this);
		}
	}
	toBER(sizeOnly, writer) {
		try {
			return super.toBER(sizeOnly, writer);
		} finally {
			syncOidError(this);
		}
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString() || "empty"}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.getValue()
		};
	}
};
//#endregion
//#region src/Sequence.ts
var Sequence = class extends Constructed {
	static {
		typeStore.Sequence = this;
	}
	static {
		this.NAME = "SEQUENCE";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 16;
	}
};
//#endregion
//#region src/Set.ts
var Set = class extends Constructed {
	static {
		typeStore.Set = this;
	}
	static {
		this.NAME = "SET";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 17;
	}
};
//#endregion
//#region src/internals/LocalStringValueBlock.ts
var LocalStringValueBlock = class extends HexBlock(ValueBlock) {
	static {
		this.NAME = "StringValueBlock";
	}
	constructor({ ...parameters } = {}) {
		super(parameters);
		this.isHexOnly = true;
		this.value = "";
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.value
		};
	}
};
//#endregion
//#region src/internals/LocalSimpleStringValueBlock.ts
var LocalSimpleStringValueBlock = class extends LocalStringValueBlock {
	static {
		this.NAME = "SimpleStringValueBlock";
	}
};
//#endregion
//#region src/internals/stringUtils.ts
function bytesToString(view) {
	const chunkSize = 8192;
	if (view.length <= chunkSize) return String.fromCharCode.apply(null, view);
	const chunks = [];
	for (let offset = 0; offset < view.length; offset += chunkSize) chunks.push(String.fromCharCode.apply(null, view.subarray(offset, offset + chunkSize)));
	return chunks.join("");
}
//#endregion
//#region src/internals/LocalSimpleStringBlock.ts
var LocalSimpleStringBlock = class extends BaseStringBlock {
	static {
		this.NAME = "SIMPLE STRING";
	}
	constructor({ ...parameters } = {}) {
		super(parameters, LocalSimpleStringValueBlock);
	}
	fromBuffer(inputBuffer) {
		this.valueBlock.value = bytesToString((0,buffer_source/* toUint8Array */.Fo)(inputBuffer));
	}
	fromString(inputString) {
		const strLen = inputString.length;
		const view = this.valueBlock.valueHexView = new Uint8Array(strLen);
		for (let i = 0; i < strLen; i++) view[i] = inputString.charCodeAt(i);
		this.valueBlock.value = inputString;
	}
};
//#endregion
//#region src/internals/LocalUtf8StringValueBlock.ts
const strictUtf8Decoder = new TextDecoder("utf-8", {
	fatal: true,
	ignoreBOM: true
});
const LONE_SURROGATE = /\p{Cs}/u;
var LocalUtf8StringValueBlock = class extends LocalSimpleStringBlock {
	static {
		this.NAME = "Utf8StringValueBlock";
	}
	fromBuffer(inputBuffer) {
		this.valueBlock.valueHexView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		try {
			this.valueBlock.value = strictUtf8Decoder.decode(this.valueBlock.valueHexView);
		} catch (ex) {
			this.warnings.push(`Error during "decodeURIComponent": ${ex}, using raw string`);
			this.valueBlock.value = binary_encode(inputBuffer);
		}
	}
	fromString(inputString) {
		if (LONE_SURROGATE.test(inputString)) throw new TypeError("The string contains lone surrogates and cannot be encoded as UTF-8");
		this.valueBlock.valueHexView = utf8_encode(inputString);
		this.valueBlock.value = inputString;
	}
};
//#endregion
//#region src/Utf8String.ts
var Utf8String = class extends LocalUtf8StringValueBlock {
	static {
		typeStore.Utf8String = this;
	}
	static {
		this.NAME = "UTF8String";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 12;
	}
};
//#endregion
//#region src/internals/LocalBmpStringValueBlock.ts
var LocalBmpStringValueBlock = class extends LocalSimpleStringBlock {
	static {
		this.NAME = "BmpStringValueBlock";
	}
	checkValue(view, context) {
		if (context?.encodingRules === "DER") {
			const error = super.checkValue(view, context);
			if (error) return error;
		}
		return view.length % 2 !== 0 ? "BMPString value length must be a multiple of 2" : "";
	}
	fromBuffer(inputBuffer) {
		this.valueBlock.value = utf16_decode(inputBuffer);
		this.valueBlock.valueHexView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
	}
	fromString(inputString) {
		this.valueBlock.value = inputString;
		this.valueBlock.valueHexView = utf16_encode(inputString);
	}
};
//#endregion
//#region src/BmpString.ts
var BmpString = class extends LocalBmpStringValueBlock {
	static {
		typeStore.BmpString = this;
	}
	static {
		this.NAME = "BMPString";
	}
	constructor({ ...parameters } = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 30;
	}
};
//#endregion
//#region src/internals/LocalUniversalStringValueBlockParams.ts
const MAX_CODE_POINT = 1114111;
const REPLACEMENT_CODE_POINT = 65533;
var LocalUniversalStringValueBlock = class extends LocalSimpleStringBlock {
	static {
		this.NAME = "UniversalStringValueBlock";
	}
	checkValue(view, context) {
		if (context?.encodingRules === "DER") {
			const error = super.checkValue(view, context);
			if (error) return error;
		}
		return view.length % 4 !== 0 ? "UniversalString value length must be a multiple of 4" : "";
	}
	fromBuffer(inputBuffer) {
		const view = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer);
		const data = new DataView(view.buffer, view.byteOffset, view.byteLength);
		const count = view.length >> 2;
		const codePoints = [];
		for (let i = 0; i < count; i++) {
			const codePoint = data.getUint32(i * 4);
			if (codePoint > MAX_CODE_POINT) {
				this.warnings.push(`Code point 0x${codePoint.toString(16)} is outside the Unicode range, using U+FFFD`);
				codePoints.push(REPLACEMENT_CODE_POINT);
			} else if (codePoint >= 55296 && codePoint <= 57343) {
				const next = i + 1 < count ? data.getUint32((i + 1) * 4) : 0;
				if (codePoint <= 56319 && next >= 56320 && next <= 57343) {
					codePoints.push(65536 + (codePoint - 55296 << 10) + (next - 56320));
					i++;
				} else {
					this.warnings.push(`Code point 0x${codePoint.toString(16)} is a lone surrogate, using U+FFFD`);
					codePoints.push(REPLACEMENT_CODE_POINT);
				}
			} else codePoints.push(codePoint);
		}
		let value = "";
		for (let i = 0; i < codePoints.length; i += 8192) value += String.fromCodePoint(...codePoints.slice(i, i + 8192));
		this.valueBlock.value = value;
	}
	fromString(inputString) {
		const codePoints = Array.from(inputString, (char) => char.codePointAt(0));
		const valueHexView = this.valueBlock.valueHexView = new Uint8Array(codePoints.length * 4);
		for (let i = 0; i < codePoints.length; i++) valueHexView.set(encode(codePoints[i], { length: 4 }), i * 4);
		this.valueBlock.value = inputString;
	}
};
//#endregion
//#region src/UniversalString.ts
var UniversalString = class extends LocalUniversalStringValueBlock {
	static {
		typeStore.UniversalString = this;
	}
	static {
		this.NAME = "UniversalString";
	}
	constructor({ ...parameters } = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 28;
	}
};
//#endregion
//#region src/NumericString.ts
var NumericString = class extends LocalSimpleStringBlock {
	static {
		typeStore.NumericString = this;
	}
	static {
		this.NAME = "NumericString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 18;
	}
};
//#endregion
//#region src/PrintableString.ts
var PrintableString = class extends LocalSimpleStringBlock {
	static {
		typeStore.PrintableString = this;
	}
	static {
		this.NAME = "PrintableString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 19;
	}
};
//#endregion
//#region src/TeletexString.ts
var TeletexString = class extends LocalSimpleStringBlock {
	static {
		typeStore.TeletexString = this;
	}
	static {
		this.NAME = "TeletexString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 20;
	}
};
//#endregion
//#region src/VideotexString.ts
var VideotexString = class extends LocalSimpleStringBlock {
	static {
		typeStore.VideotexString = this;
	}
	static {
		this.NAME = "VideotexString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 21;
	}
};
//#endregion
//#region src/IA5String.ts
var IA5String = class extends LocalSimpleStringBlock {
	static {
		typeStore.IA5String = this;
	}
	static {
		this.NAME = "IA5String";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 22;
	}
};
//#endregion
//#region src/GraphicString.ts
var GraphicString = class extends LocalSimpleStringBlock {
	static {
		typeStore.GraphicString = this;
	}
	static {
		this.NAME = "GraphicString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 25;
	}
};
//#endregion
//#region src/VisibleString.ts
var VisibleString = class extends LocalSimpleStringBlock {
	static {
		typeStore.VisibleString = this;
	}
	static {
		this.NAME = "VisibleString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 26;
	}
};
//#endregion
//#region src/GeneralString.ts
var GeneralString = class extends LocalSimpleStringBlock {
	static {
		typeStore.GeneralString = this;
	}
	static {
		this.NAME = "GeneralString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 27;
	}
};
//#endregion
//#region src/CharacterString.ts
var CharacterString = class extends LocalSimpleStringBlock {
	static {
		typeStore.CharacterString = this;
	}
	static {
		this.NAME = "CharacterString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 29;
	}
};
//#endregion
//#region src/UTCTime.ts
var UTCTime = class extends VisibleString {
	static {
		typeStore.UTCTime = this;
	}
	static {
		this.NAME = "UTCTime";
	}
	constructor({ value, valueDate, ...parameters } = {}) {
		super(parameters);
		this.year = 0;
		this.month = 0;
		this.day = 0;
		this.hour = 0;
		this.minute = 0;
		this.second = 0;
		if (value) {
			this.fromString(value);
			this.valueBlock.valueHexView = new Uint8Array(value.length);
			for (let i = 0; i < value.length; i++) this.valueBlock.valueHexView[i] = value.charCodeAt(i);
		}
		if (valueDate) {
			this.fromDate(valueDate);
			this.valueBlock.valueHexView = new Uint8Array(this.toBuffer());
		}
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 23;
	}
	fromBuffer(inputBuffer) {
		this.fromString(bytesToString((0,buffer_source/* toUint8Array */.Fo)(inputBuffer)));
	}
	toBuffer() {
		this.checkYear();
		const str = this.toString();
		const buffer = new ArrayBuffer(str.length);
		const view = new Uint8Array(buffer);
		for (let i = 0; i < str.length; i++) view[i] = str.charCodeAt(i);
		return buffer;
	}
	checkYear() {
		if (!(this.year >= 1950 && this.year <= 2049)) throw new RangeError(`UTCTime year must be between 1950 and 2049, got ${this.year}; use GeneralizedTime instead`);
	}
	fromDate(inputDate) {
		this.year = inputDate.getUTCFullYear();
		this.month = inputDate.getUTCMonth() + 1;
		this.day = inputDate.getUTCDate();
		this.hour = inputDate.getUTCHours();
		this.minute = inputDate.getUTCMinutes();
		this.second = inputDate.getUTCSeconds();
	}
	toDate() {
		return new Date(Date.UTC(this.year, this.month - 1, this.day, this.hour, this.minute, this.second));
	}
	fromString(inputString) {
		const legacyMatch = /(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})Z/i.exec(inputString);
		const parserArray = legacyMatch ?? /^(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})?(Z|([+-])(\d{2})(\d{2}))$/i.exec(inputString);
		if (parserArray === null) {
			this.error = "Wrong input string for conversion";
			return;
		}
		const offsetHour = parseInt(parserArray[9] ?? "0", 10);
		const offsetMinute = parseInt(parserArray[10] ?? "0", 10);
		if (offsetHour > 23 || offsetMinute > 59) {
			this.error = "Wrong input string for conversion";
			return;
		}
		const year = parseInt(parserArray[1], 10);
		const fullYear = year >= 50 ? 1900 + year : 2e3 + year;
		const month = parseInt(parserArray[2], 10);
		const day = parseInt(parserArray[3], 10);
		const hour = parseInt(parserArray[4], 10);
		const minute = parseInt(parserArray[5], 10);
		const second = parseInt(parserArray[6] ?? "0", 10);
		if (!legacyMatch && checkCalendarTime(fullYear, month, day, hour, minute, second)) {
			this.error = "Wrong input string for conversion";
			return;
		}
		this.year = fullYear;
		this.month = month;
		this.day = day;
		this.hour = hour;
		this.minute = minute;
		this.second = second;
		if (parserArray[8]) {
			const offset = (offsetHour * 60 + offsetMinute) * (parserArray[8] === "+" ? 1 : -1);
			this.fromDate(new Date(Date.UTC(this.year, this.month - 1, this.day, this.hour, this.minute - offset, this.second)));
		}
		this.error = "";
	}
	toString(encoding = "iso") {
		if (encoding === "iso") {
			const outputArray = Array.from({ length: 7 });
			outputArray[0] = String(this.year % 100).padStart(2, "0");
			outputArray[1] = String(this.month).padStart(2, "0");
			outputArray[2] = String(this.day).padStart(2, "0");
			outputArray[3] = String(this.hour).padStart(2, "0");
			outputArray[4] = String(this.minute).padStart(2, "0");
			outputArray[5] = String(this.second).padStart(2, "0");
			outputArray[6] = "Z";
			return outputArray.join("");
		}
		return super.toString(encoding);
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.toDate().toISOString()}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			year: this.year,
			month: this.month,
			day: this.day,
			hour: this.hour,
			minute: this.minute,
			second: this.second
		};
	}
};
//#endregion
//#region src/GeneralizedTime.ts
var GeneralizedTime = class extends UTCTime {
	static {
		typeStore.GeneralizedTime = this;
	}
	static {
		this.NAME = "GeneralizedTime";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.millisecond ??= 0;
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 24;
	}
	checkYear() {}
	fromDate(inputDate) {
		super.fromDate(inputDate);
		this.millisecond = inputDate.getUTCMilliseconds();
	}
	toDate() {
		const utcDate = Date.UTC(this.year, this.month - 1, this.day, this.hour, this.minute, this.second, this.millisecond);
		return new Date(utcDate);
	}
	fromString(inputString) {
		let isUTC = false;
		let timeString = "";
		let dateTimeString = "";
		let fractionPart = 0;
		let parser;
		let hourDifference = 0;
		let minuteDifference = 0;
		if (inputString[inputString.length - 1] === "Z") {
			timeString = inputString.substring(0, inputString.length - 1);
			isUTC = true;
		} else {
			const number = new Number(inputString[inputString.length - 1]);
			if (isNaN(number.valueOf())) throw new Error("Wrong input string for conversion");
			timeString = inputString;
		}
		if (isUTC) {
			if (timeString.indexOf("+") !== -1) throw new Error("Wrong input string for conversion");
			if (timeString.indexOf("-") !== -1) throw new Error("Wrong input string for conversion");
		} else {
			let multiplier = 1;
			let differencePosition = timeString.indexOf("+");
			let differenceString = "";
			if (differencePosition === -1) {
				differencePosition = timeString.indexOf("-");
				multiplier = -1;
			}
			if (differencePosition !== -1) {
				differenceString = timeString.substring(differencePosition + 1);
				timeString = timeString.substring(0, differencePosition);
				if (differenceString.length !== 2 && differenceString.length !== 4) throw new Error("Wrong input string for conversion");
				let number = parseInt(differenceString.substring(0, 2), 10);
				if (isNaN(number.valueOf())) throw new Error("Wrong input string for conversion");
				hourDifference = multiplier * number;
				if (differenceString.length === 4) {
					number = parseInt(differenceString.substring(2, 4), 10);
					if (isNaN(number.valueOf())) throw new Error("Wrong input string for conversion");
					minuteDifference = multiplier * number;
				}
			}
		}
		let fractionPointPosition = timeString.indexOf(".");
		if (fractionPointPosition === -1) fractionPointPosition = timeString.indexOf(",");
		if (fractionPointPosition !== -1) {
			const fractionPartCheck = /* @__PURE__ */ new Number(`0${timeString.substring(fractionPointPosition)}`);
			if (isNaN(fractionPartCheck.valueOf())) throw new Error("Wrong input string for conversion");
			fractionPart = fractionPartCheck.valueOf();
			dateTimeString = timeString.substring(0, fractionPointPosition);
		} else dateTimeString = timeString;
		switch (true) {
			case dateTimeString.length === 8:
				parser = /(\d{4})(\d{2})(\d{2})/gi;
				if (fractionPointPosition !== -1) throw new Error("Wrong input string for conversion");
				break;
			case dateTimeString.length === 10:
				parser = /(\d{4})(\d{2})(\d{2})(\d{2})/gi;
				if (fractionPointPosition !== -1) {
					let fractionResult = 60 * fractionPart;
					this.minute = Math.floor(fractionResult);
					fractionResult = 60 * (fractionResult - this.minute);
					this.second = Math.floor(fractionResult);
					fractionResult = 1e3 * (fractionResult - this.second);
					this.millisecond = Math.floor(fractionResult);
				}
				break;
			case dateTimeString.length === 12:
				parser = /(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})/gi;
				if (fractionPointPosition !== -1) {
					let fractionResult = 60 * fractionPart;
					this.second = Math.floor(fractionResult);
					fractionResult = 1e3 * (fractionResult - this.second);
					this.millisecond = Math.floor(fractionResult);
				}
				break;
			case dateTimeString.length === 14:
				parser = /(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})/gi;
				if (fractionPointPosition !== -1) {
					const fractionResult = 1e3 * fractionPart;
					this.millisecond = Math.floor(fractionResult);
				}
				break;
			default: throw new Error("Wrong input string for conversion");
		}
		const parserArray = parser.exec(dateTimeString);
		if (parserArray === null) throw new Error("Wrong input string for conversion");
		for (let j = 1; j < parserArray.length; j++) switch (j) {
			case 1:
				this.year = parseInt(parserArray[j], 10);
				break;
			case 2:
				this.month = parseInt(parserArray[j], 10);
				break;
			case 3:
				this.day = parseInt(parserArray[j], 10);
				break;
			case 4:
				this.hour = parseInt(parserArray[j], 10) + hourDifference;
				break;
			case 5:
				this.minute = parseInt(parserArray[j], 10) + minuteDifference;
				break;
			case 6:
				this.second = parseInt(parserArray[j], 10);
				break;
			default: throw new Error("Wrong input string for conversion");
		}
		if (isUTC === false) {
			const tempDate = new Date(this.year, this.month, this.day, this.hour, this.minute, this.second, this.millisecond);
			this.year = tempDate.getUTCFullYear();
			this.month = tempDate.getUTCMonth();
			this.day = tempDate.getUTCDay();
			this.hour = tempDate.getUTCHours();
			this.minute = tempDate.getUTCMinutes();
			this.second = tempDate.getUTCSeconds();
			this.millisecond = tempDate.getUTCMilliseconds();
		}
	}
	toString(encoding = "iso") {
		if (encoding === "iso") {
			const outputArray = [];
			outputArray.push(String(this.year).padStart(4, "0"));
			outputArray.push(String(this.month).padStart(2, "0"));
			outputArray.push(String(this.day).padStart(2, "0"));
			outputArray.push(String(this.hour).padStart(2, "0"));
			outputArray.push(String(this.minute).padStart(2, "0"));
			outputArray.push(String(this.second).padStart(2, "0"));
			if (this.millisecond !== 0) {
				outputArray.push(".");
				outputArray.push(String(this.millisecond).padStart(3, "0").replace(/0+$/, ""));
			}
			outputArray.push("Z");
			return outputArray.join("");
		}
		return super.toString(encoding);
	}
	toJSON() {
		return {
			...super.toJSON(),
			millisecond: this.millisecond
		};
	}
};
//#endregion
//#region src/DATE.ts
var DATE = class extends Utf8String {
	static {
		typeStore.DATE = this;
	}
	static {
		this.NAME = "DATE";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 31;
	}
};
//#endregion
//#region src/TimeOfDay.ts
var TimeOfDay = class extends Utf8String {
	static {
		typeStore.TimeOfDay = this;
	}
	static {
		this.NAME = "TimeOfDay";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 32;
	}
};
//#endregion
//#region src/DateTime.ts
var DateTime = class extends Utf8String {
	static {
		typeStore.DateTime = this;
	}
	static {
		this.NAME = "DateTime";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 33;
	}
};
//#endregion
//#region src/Duration.ts
var Duration = class extends Utf8String {
	static {
		typeStore.Duration = this;
	}
	static {
		this.NAME = "Duration";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 34;
	}
};
//#endregion
//#region src/TIME.ts
var TIME = class extends Utf8String {
	static {
		typeStore.TIME = this;
	}
	static {
		this.NAME = "TIME";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 14;
	}
};
//#endregion
//#region src/Any.ts
var Any = class {
	constructor({ name = "", optional = false } = {}) {
		this.name = name;
		this.optional = optional;
	}
};
//#endregion
//#region src/Choice.ts
var Choice = class extends Any {
	constructor({ value = [], ...parameters } = {}) {
		super(parameters);
		this.value = value;
	}
};
//#endregion
//#region src/Repeated.ts
var Repeated = class extends Any {
	constructor({ value = new Any(), local = false, ...parameters } = {}) {
		super(parameters);
		this.value = value;
		this.local = local;
	}
};
//#endregion
//#region src/RawData.ts
var RawData = class {
	get data() {
		return this.dataView.slice().buffer;
	}
	set data(value) {
		this.dataView = (0,buffer_source/* toUint8Array */.Fo)(value);
	}
	constructor({ data = EMPTY_VIEW } = {}) {
		this.dataView = (0,buffer_source/* toUint8Array */.Fo)(data);
	}
	fromBER(inputBuffer, inputOffset, inputLength) {
		const endLength = inputOffset + inputLength;
		this.dataView = (0,buffer_source/* toUint8Array */.Fo)(inputBuffer).subarray(inputOffset, endLength);
		return endLength;
	}
	toBER(_sizeOnly) {
		return this.dataView.slice().buffer;
	}
};
//#endregion
//#region src/fromDER.ts
function fromDER(input, options) {
	return fromBER(input, {
		...options,
		encodingRules: "DER",
		requireFullInput: true
	});
}
//#endregion
//#region src/schema.ts
function hasExplicitResourceLimits(options) {
	return options.maxDepth !== void 0 || options.maxNodes !== void 0 || options.maxContentLength !== void 0;
}
function compareSchema(root, inputData, inputSchema) {
	return compareSchemaWithContext(root, inputData, inputSchema, {
		parse: createFromBerContext(),
		options: {}
	});
}
function compareSchemaWithContext(root, inputData, inputSchema, context) {
	if (context.failure) return context.failure;
	const { node, depth } = context.parse;
	const position = context.parse.positions?.get(inputData);
	if (position) {
		context.parse.node = position;
		context.parse.depth = position.depth;
	}
	try {
		return compareSchemaInternal(root, inputData, inputSchema, context);
	} finally {
		context.parse.node = node;
		context.parse.depth = depth;
	}
}
function compareSchemaInternal(root, inputData, inputSchema, context) {
	if (inputSchema instanceof Choice) {
		let diagnostic;
		for (const element of inputSchema.value) {
			const result = compareSchemaWithContext(root, inputData, element, context);
			if (context.failure) return context.failure;
			if (result.verified) return {
				verified: true,
				result: root
			};
			if (result.diagnostic) diagnostic = result.diagnostic;
		}
		{
			const _result = {
				verified: false,
				result: { error: "Wrong values for Choice type" },
				...diagnostic ? { diagnostic } : {}
			};
			if (inputSchema.hasOwnProperty("name")) _result.name = inputSchema.name;
			return _result;
		}
	}
	if (inputSchema instanceof Any) {
		if (inputSchema.hasOwnProperty("name")) root[inputSchema.name] = inputData;
		return {
			verified: true,
			result: root
		};
	}
	if (root instanceof Object === false) return {
		verified: false,
		result: { error: "Wrong root object" }
	};
	if (inputData instanceof Object === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 data" }
	};
	if (inputSchema instanceof Object === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if ("idBlock" in inputSchema === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if ("fromBER" in inputSchema.idBlock === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if ("toBER" in inputSchema.idBlock === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	const encodedId = inputSchema.idBlock.toBER(false);
	if (encodedId.byteLength === 0) return {
		verified: false,
		result: { error: "Error encoding idBlock for ASN.1 schema" }
	};
	if (inputSchema.idBlock.fromBER(encodedId, 0, encodedId.byteLength) === -1) return {
		verified: false,
		result: { error: "Error decoding idBlock for ASN.1 schema" }
	};
	if (inputSchema.idBlock.hasOwnProperty("tagClass") === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (inputSchema.idBlock.tagClass !== inputData.idBlock.tagClass) return {
		verified: false,
		result: root
	};
	if (inputSchema.idBlock.hasOwnProperty("tagNumber") === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (inputSchema.idBlock.tagNumber !== inputData.idBlock.tagNumber) return {
		verified: false,
		result: root
	};
	if (inputSchema.idBlock.hasOwnProperty("isConstructed") === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (inputSchema.idBlock.isConstructed !== inputData.idBlock.isConstructed) return {
		verified: false,
		result: root
	};
	if (!("isHexOnly" in inputSchema.idBlock)) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (inputSchema.idBlock.isHexOnly !== inputData.idBlock.isHexOnly) return {
		verified: false,
		result: root
	};
	if (inputSchema.idBlock.isHexOnly) {
		if ("valueHexView" in inputSchema.idBlock === false) return {
			verified: false,
			result: { error: "Wrong ASN.1 schema" }
		};
		const schemaView = inputSchema.idBlock.valueHexView;
		const asn1View = inputData.idBlock.valueHexView;
		if (schemaView.length !== asn1View.length) return {
			verified: false,
			result: root
		};
		for (let i = 0; i < schemaView.length; i++) if (schemaView[i] !== asn1View[1]) return {
			verified: false,
			result: root
		};
	}
	if (inputSchema.name) {
		inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
		if (inputSchema.name) root[inputSchema.name] = inputData;
	}
	if (inputSchema instanceof typeStore.Constructed) {
		let admission = 0;
		let result = {
			verified: false,
			result: { error: "Unknown error" }
		};
		let maxLength = inputSchema.valueBlock.value.length;
		if (maxLength > 0) {
			if (inputSchema.valueBlock.value[0] instanceof Repeated) maxLength = inputData.valueBlock.value.length;
		}
		if (maxLength === 0) return {
			verified: true,
			result: root
		};
		if (inputData.valueBlock.value.length === 0 && inputSchema.valueBlock.value.length !== 0) {
			let _optional = true;
			for (let i = 0; i < inputSchema.valueBlock.value.length; i++) _optional = _optional && (inputSchema.valueBlock.value[i].optional || false);
			if (_optional) return {
				verified: true,
				result: root
			};
			if (inputSchema.name) {
				inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
				if (inputSchema.name) delete root[inputSchema.name];
			}
			root.error = "Inconsistent object length";
			return {
				verified: false,
				result: root
			};
		}
		for (let i = 0; i < maxLength; i++) if (i - admission >= inputData.valueBlock.value.length) {
			if (inputSchema.valueBlock.value[i].optional === false) {
				const _result = {
					verified: false,
					result: root
				};
				root.error = "Inconsistent length between ASN.1 data and schema";
				if (inputSchema.name) {
					inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
					if (inputSchema.name) {
						delete root[inputSchema.name];
						_result.name = inputSchema.name;
					}
				}
				return _result;
			}
		} else if (inputSchema.valueBlock.value[0] instanceof Repeated) {
			result = compareSchemaWithContext(root, inputData.valueBlock.value[i], inputSchema.valueBlock.value[0].value, context);
			if (context.failure) return context.failure;
			if (result.verified === false) {
				if (inputSchema.valueBlock.value[0].optional) admission++;
				else {
					if (inputSchema.name) {
						inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
						if (inputSchema.name) delete root[inputSchema.name];
					}
					return result;
				}
			}
			if ("name" in inputSchema.valueBlock.value[0] && inputSchema.valueBlock.value[0].name.length > 0) {
				let arrayRoot = {};
				if ("local" in inputSchema.valueBlock.value[0] && inputSchema.valueBlock.value[0].local) arrayRoot = inputData;
				else arrayRoot = root;
				if (typeof arrayRoot[inputSchema.valueBlock.value[0].name] === "undefined") arrayRoot[inputSchema.valueBlock.value[0].name] = [];
				arrayRoot[inputSchema.valueBlock.value[0].name].push(inputData.valueBlock.value[i]);
			}
		} else {
			result = compareSchemaWithContext(root, inputData.valueBlock.value[i - admission], inputSchema.valueBlock.value[i], context);
			if (context.failure) return context.failure;
			if (result.verified === false) {
				if (inputSchema.valueBlock.value[i].optional) admission++;
				else {
					if (inputSchema.name) {
						inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
						if (inputSchema.name) delete root[inputSchema.name];
					}
					return result;
				}
			}
		}
		if (result.verified === false) {
			const _result = {
				verified: false,
				result: root
			};
			if (inputSchema.name) {
				inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
				if (inputSchema.name) {
					delete root[inputSchema.name];
					_result.name = inputSchema.name;
				}
			}
			return _result;
		}
		return {
			verified: true,
			result: root
		};
	}
	if (inputSchema.primitiveSchema && "valueHexView" in inputData.valueBlock) {
		const raw = inputData.valueBlock.valueHexView;
		const shared = context.parse.encodingRules === "DER" || hasExplicitResourceLimits(context.options);
		const parse = shared ? context.parse : createFromBerContext(context.options);
		parse.positions = context.parse.positions;
		const { baseOffset, diagnostic } = parse;
		const position = context.parse.node;
		if (position) {
			const skippedUnusedBits = inputData.idBlock.tagClass === 1 && inputData.idBlock.tagNumber === 3 ? 1 : 0;
			parse.baseOffset = position.contentOffset + skippedUnusedBits;
			if (!shared) {
				parse.depth = position.depth + 1;
				parse.maxDepth += parse.depth;
			}
		}
		parse.diagnostic = void 0;
		let asn1;
		try {
			asn1 = fromBERWithContext(raw, {
				requireFullInput: context.options.requireFullInput,
				copyInput: false
			}, parse, shared);
		} finally {
			parse.baseOffset = baseOffset;
			parse.diagnostic = diagnostic;
		}
		if (asn1.offset === -1) {
			const _result = {
				verified: false,
				result: asn1.result,
				...asn1.diagnostic ? { diagnostic: asn1.diagnostic } : {}
			};
			if (inputSchema.name) {
				inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
				if (inputSchema.name) {
					delete root[inputSchema.name];
					_result.name = inputSchema.name;
				}
			}
			if (shared && parse.resourceLimitExceeded) context.failure = _result;
			return _result;
		}
		return compareSchemaWithContext(root, asn1.result, inputSchema.primitiveSchema, context);
	}
	return {
		verified: true,
		result: root
	};
}
function verifySchema(inputBuffer, inputSchema, options = {}) {
	if (inputSchema instanceof Object === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema type" }
	};
	const context = createFromBerContext(options);
	if (context.encodingRules === "DER" || options.requireFullInput || hasExplicitResourceLimits(options)) context.positions = /* @__PURE__ */ new WeakMap();
	const asn1 = fromBERWithContext(inputBuffer, {
		...options,
		copyInput: options.copyInput ?? false
	}, context);
	if (asn1.offset === -1) return {
		verified: false,
		result: asn1.result,
		...asn1.diagnostic ? { diagnostic: asn1.diagnostic } : {}
	};
	return compareSchemaWithContext(asn1.result, asn1.result, inputSchema, {
		parse: context,
		options
	});
}
//#endregion
//#region src/index.ts
const der = {
	checkPrimitiveEncoding,
	checkSetOfOrder,
	checkSetOrder,
	compareSetOfElements
};
registerBuiltinEncoder({
	BitString,
	Integer,
	OctetString,
	Primitive,
	Constructed,
	Sequence,
	Set
}, {
	BaseBlock,
	ViewWriter,
	LocalIdentificationBlock,
	LocalLengthBlock,
	LocalIntegerValueBlock,
	LocalOctetStringValueBlock,
	LocalConstructedValueBlock,
	LocalBitStringValueBlock,
	LocalPrimitiveValueBlock,
	originalBaseBlockToBER: ORIGINAL_BASE_BLOCK_TO_BER,
	originalWriterWrite: ORIGINAL_VIEW_WRITER_WRITE,
	originalWriterFinal: ORIGINAL_VIEW_WRITER_FINAL,
	originalIdentificationToBER: ORIGINAL_LOCAL_IDENTIFICATION_TO_BER,
	originalLengthToBER: ORIGINAL_LOCAL_LENGTH_TO_BER,
	originalIntegerToBER: ORIGINAL_LOCAL_INTEGER_TO_BER,
	originalOctetStringToBER: ORIGINAL_LOCAL_OCTET_STRING_TO_BER,
	originalBitStringToBER: ORIGINAL_LOCAL_BIT_STRING_TO_BER,
	originalConstructedToBER: ORIGINAL_LOCAL_CONSTRUCTED_TO_BER,
	originalPrimitiveToBER: ORIGINAL_LOCAL_PRIMITIVE_TO_BER
});
registerFastParser({
	Integer,
	Null,
	Sequence
});
//#endregion



/***/ })

};
