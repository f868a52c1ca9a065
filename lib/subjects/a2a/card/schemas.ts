import { BOOLEAN, FREE, listOf, mapOf, message, oneOf, required, STRING, tracked } from "./shape";

const STRINGS = listOf(STRING);
const SCOPES = mapOf(STRING);
const PROVIDER = message({ organization: required(STRING), url: required(STRING) });
const SIGNATURES = listOf(
  message({ protected: required(STRING), signature: required(STRING), header: FREE }),
);
const EXTENSION = { uri: STRING, description: STRING, required: BOOLEAN, params: FREE };
const TOKEN_FLOW = { tokenUrl: required(STRING), refreshUrl: STRING, scopes: required(SCOPES) };
const CODE_FLOW = { authorizationUrl: required(STRING), ...TOKEN_FLOW };

const SKILL = {
  id: required(STRING),
  name: required(STRING),
  description: required(STRING),
  tags: required(STRINGS),
  examples: STRINGS,
  inputModes: STRINGS,
  outputModes: STRINGS,
};

const CARD = {
  name: required(STRING),
  description: required(STRING),
  version: required(STRING),
  provider: PROVIDER,
  documentationUrl: tracked(STRING),
  iconUrl: tracked(STRING),
  defaultInputModes: required(STRINGS),
  defaultOutputModes: required(STRINGS),
  signatures: SIGNATURES,
};

/** The choices stand in the order in which the JavaScript SDK prefers them when a card gives several. */
export const FLOWS = oneOf({
  authorizationCode: message({ ...CODE_FLOW, pkceRequired: BOOLEAN }),
  clientCredentials: message(TOKEN_FLOW),
  implicit: message({ authorizationUrl: STRING, refreshUrl: STRING, scopes: SCOPES }),
  password: message({ tokenUrl: STRING, refreshUrl: STRING, scopes: SCOPES }),
  deviceCode: message({ deviceAuthorizationUrl: required(STRING), ...TOKEN_FLOW }),
});

export const SCHEME = oneOf({
  apiKeySecurityScheme: message({ description: STRING, name: required(STRING), location: required(STRING) }),
  httpAuthSecurityScheme: message({ description: STRING, scheme: required(STRING), bearerFormat: STRING }),
  oauth2SecurityScheme: message({ description: STRING, flows: required(FLOWS), oauth2MetadataUrl: STRING }),
  openIdConnectSecurityScheme: message({ description: STRING, openIdConnectUrl: required(STRING) }),
  mtlsSecurityScheme: message({ description: STRING }),
});

export const SCOPE_LIST = message({ list: STRINGS });
const REQUIREMENTS = listOf(message({ schemes: mapOf(SCOPE_LIST) }));

/** A2A 1.0. */
export const CURRENT_CARD = message({
  ...CARD,
  supportedInterfaces: required(
    listOf(
      message({
        url: required(STRING),
        protocolBinding: required(STRING),
        protocolVersion: required(STRING),
        tenant: STRING,
      }),
    ),
  ),
  capabilities: required(
    message({
      streaming: tracked(BOOLEAN),
      pushNotifications: tracked(BOOLEAN),
      extendedAgentCard: tracked(BOOLEAN),
      extensions: listOf(message(EXTENSION)),
    }),
  ),
  securitySchemes: mapOf(SCHEME),
  securityRequirements: REQUIREMENTS,
  skills: required(listOf(message({ ...SKILL, securityRequirements: REQUIREMENTS }))),
});

/** Which members apply depends on `type`. */
export const FLAT_SCHEME = message({
  type: required(STRING),
  description: STRING,
  name: STRING,
  in: STRING,
  scheme: STRING,
  bearerFormat: STRING,
  oauth2MetadataUrl: STRING,
  openIdConnectUrl: STRING,
  flows: message({
    authorizationCode: message(CODE_FLOW),
    clientCredentials: message(TOKEN_FLOW),
    implicit: message({ authorizationUrl: required(STRING), refreshUrl: STRING, scopes: required(SCOPES) }),
    password: message(TOKEN_FLOW),
  }),
});

const OLDER_REQUIREMENTS = listOf(mapOf(STRINGS));

/** A2A 0.3, of which 0.2 is a subset. */
export const OLDER_CARD = message({
  ...CARD,
  url: required(STRING),
  protocolVersion: { ...tracked(STRING), fallback: "0.3.0" },
  preferredTransport: { ...tracked(STRING), fallback: "JSONRPC" },
  additionalInterfaces: listOf(message({ url: required(STRING), transport: required(STRING) })),
  supportsAuthenticatedExtendedCard: tracked(BOOLEAN),
  capabilities: required(
    message({
      streaming: tracked(BOOLEAN),
      pushNotifications: tracked(BOOLEAN),
      stateTransitionHistory: tracked(BOOLEAN),
      extensions: listOf(message({ ...EXTENSION, uri: required(STRING), required: tracked(BOOLEAN) })),
    }),
  ),
  securitySchemes: mapOf(FLAT_SCHEME),
  security: OLDER_REQUIREMENTS,
  skills: required(listOf(message({ ...SKILL, security: OLDER_REQUIREMENTS }))),
});
