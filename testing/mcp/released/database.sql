CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION pgboss.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO pgboss.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$;
CREATE TABLE pgboss.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state pgboss.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'delivery'::text))
);
CREATE TABLE pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'watch'::text))
);
CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
CREATE TABLE public."Delivery" (
    id text NOT NULL,
    "watchId" text NOT NULL,
    type text NOT NULL,
    "createdAt" timestamp(3) with time zone NOT NULL,
    event bytea NOT NULL,
    status text NOT NULL,
    turn integer DEFAULT 0 NOT NULL,
    "dueAt" timestamp(3) with time zone,
    outcome text
);
CREATE TABLE public."Document" (
    "targetKey" text NOT NULL,
    hash text NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public."Observation" (
    "targetKey" text NOT NULL,
    seq integer NOT NULL,
    id text NOT NULL,
    "startedAt" timestamp(3) with time zone NOT NULL,
    "observedAt" timestamp(3) with time zone NOT NULL,
    status text NOT NULL,
    "driftStatus" text NOT NULL,
    "itemCount" integer NOT NULL,
    "inventoryHash" text,
    "surfaceHash" text,
    "rulesVersion" text NOT NULL,
    "reportHash" text,
    "snapshotHash" text,
    summary bytea NOT NULL,
    details bytea NOT NULL
);
CREATE TABLE public."RateLimit" (
    key character varying(255) NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    expire bigint
);
CREATE TABLE public."RegisteredChain" (
    digest text NOT NULL,
    "rootKey" text NOT NULL,
    "leafKey" text NOT NULL,
    "clientKey" text NOT NULL,
    tokens bytea NOT NULL,
    "expiresAt" timestamp(3) with time zone NOT NULL
);
CREATE TABLE public."Target" (
    key text NOT NULL,
    kind text NOT NULL,
    address text NOT NULL,
    "latestSeq" integer NOT NULL,
    "baselineSeq" integer,
    "lastChangedAt" timestamp(3) with time zone,
    memory bytea
);
CREATE TABLE public."Watch" (
    id text NOT NULL,
    "targetKey" text NOT NULL,
    "tokenHash" text NOT NULL,
    "clientKey" text NOT NULL,
    "intervalSeconds" integer NOT NULL,
    "webhookUrl" text,
    "webhookSecret" text NOT NULL,
    format text NOT NULL,
    "createdAt" timestamp(3) with time zone NOT NULL,
    "baselineId" text,
    failures integer DEFAULT 0 NOT NULL,
    turn integer DEFAULT 0 NOT NULL,
    "dueAt" timestamp(3) with time zone NOT NULL,
    "lastCheckedAt" timestamp(3) with time zone
);
CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46 FOR VALUES IN ('delivery');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b FOR VALUES IN ('watch');
INSERT INTO pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b VALUES ('7c6d7770-f5ba-4f38-a47c-a32343732b83', 'watch', 0, '{"id": "50443fe0bf591458bacefb9f9f05d44e", "turn": 0}', 'created', 0, 0, 0, false, '2026-12-28 11:02:51.012+00', NULL, '50443fe0bf591458bacefb9f9f05d44e 0', NULL, '00:15:00', '2026-12-30 05:33:56.422939+00', NULL, '2027-01-11 11:02:51.012+00', NULL, NULL, 'short');
INSERT INTO pgboss.queue VALUES ('watch', 'short', 0, NULL, NULL, NULL, NULL, NULL, 'j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b', '2026-12-30 05:33:56.360826+00', '2026-12-30 05:33:56.360826+00');
INSERT INTO pgboss.queue VALUES ('delivery', 'short', 0, NULL, NULL, NULL, NULL, NULL, 'j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46', '2026-12-30 05:33:56.396536+00', '2026-12-30 05:33:56.396536+00');
INSERT INTO pgboss.version VALUES (24, NULL, NULL, NULL);
INSERT INTO public."Delivery" VALUES ('msg_a92f28df9b613f08588b5a8867af0ca0', '50443fe0bf591458bacefb9f9f05d44e', 'watch.created', '2026-12-28 10:00:00.01+00', '\x7b2274797065223a2277617463682e63726561746564222c2274696d657374616d70223a22323032362d31322d32385431303a30303a30302e3031305a222c2264617461223a7b2277617463684964223a223530343433666530626635393134353862616365666239663966303564343465222c226b696e64223a226d6370222c22746172676574223a2268747470733a2f2f61746c61732e6578616d706c652f6d6370222c2273756d6d617279223a224e6f7720776174636865642e204e6f207269736b207369676e616c7320616e64206e6f206368616e67652073696e636520746865206c61737420636865636b2c20616e6420697473206f6e6520746f6f6c2061707065617273206f6e6c7920746f20726561642e222c226f62736572766174696f6e4964223a226533306331306233653336306332656233633165346664613464306434343433222c2275726c223a2268747470733a2f2f6167656e747072696e742e6578616d706c652f6f62736572766174696f6e732f6533306331306233653336306332656233633165346664613464306434343433227d7d', 'RECORDED', 0, NULL, NULL);
INSERT INTO public."Document" VALUES ('e022dacc3d9202cec98c46a4457cd178bb85f4141bf6446a4d09acb177d9d423', '91c2ab56cd8c253975bbff91745b4b1718a27ad35a693403c3a787c7d51ed1b8', '\x1f8b08000000000000039d56db6ee33812fd15822fbd0ba86d5d7dd15b90ce601ae81e0413efeec3240828b2647143915a928a6304fef7415192adf476a767d70fb645150f4fdd4ef19582169d91dad39236de77ae5c2e9957cc2de085b59d8265cb3b1ad15a6aa6fe61d54fcc9c67be77b4a49f7fbbbbbdb9dedd7ca211e50df02747cb3f5ea914b4a4de32ed3a633d8da8621520e86eb67606b9bdbabba31115e09944a35f77bbdbbb053d45239014a0bdf4c719cee7cbd20f613e7bc299528e48ef40d5e49e0657ee69449ec13a69344916f1225e905dc33c918ea0d9470bc80f4449be5edf12e63d38ef883664a23163d659e30d376ac6ecf6b2f44366089cc6e9ea63bcfe986e8879064bd018143847d0fdd919acf7cd0cff8bd94bfd1ef817e9bcd47ba20144e0ad70c782fc66883746910373212e2022e20c3934e01bb08485c571171b36614c7afda4cd41cfd3a19f417b63dfe463b6f64366bf0313c437400e8d51409474be244960b520bf985e0ba46ba57b224eee35530b7a7a083529a4de63653d4454c9567ae6a5d1b840efa4808f50d7c03de18a39078e300ba481de6220b88b88c5736b6b5aa2590b2e22021cb7b20b208469411c6fa0656e41aeb436237a8041b60eec33d80f8e9883c63364eb1634a2ff1dcf00a50de9ac693b4f8c25169ce92d87605483e70d8805f917969b6fe0488419ac7c6f3569d9910859d76007b2be016989805a6a1918e1a9bf5fa2e308372d0cb6b57c01416cafd03d67c81833a28d06220c602178e21a73207e3cdd02a6571bdfa0a11ff6e01183bf9f756dfe979e88e8272bebd0466ccfa4767848d86f9f25870f8e74169ea5e903ed4e8107622a7c1bc2bd205763a009677a606a42617225417b373ecdc21161ec78c3f41e42e4c7bf15e34fa4027f00d064d0a4057d88686b04d092deedae76375f6e42656ad81b2f9907f1cf411068492f7d89a1e8bbc1f1f17d28b999c5c33c5ab47ca55860d8b3283434a2cf67d8a03434a207a89cf4f08ec4d2534439eb582595f4121cc262a1e19f5344a7921a1fe1c5831ea9bd526916e8a6e2467b78f1933c2ddd935403c0e914514c8eedf9d843ba572a9a4ef8e3ec0256c363a718071a512fbd82c974d63db4a4bf481d04239892ea886a1bfa0c4b42eaaef777a1b9821bc70ea14df56fe01efd34bd9f190cf0ecd282d35248fd57682bb0a3db93eebc61d931cb5af0c108a5e2522b770d4b8b152d699c6e562cdd66452ee23587385f5722a9d76c95144cac3671b549f3f5a66690f3356405ab612312a8e2ba1290afd619d644607b4664295f6fb7e92a6519878c275ba80b2ec4769355752692b4ca3356653c4f5769ba8eb749b58db78257ebb8c8d7d986634d0cf235928667ec290e2117c31b5a5294b047a315ea6b98e360694997215758041c6ce7bf8dc7a139e2c86d20e4e383c3b15745e43e58e11854c63c39e24c0b8308f41db6d4c1d827474cef09d3846977003ba8ffcfd8cc0b634eeadd1219484e923848aa63479cda8370fd6de2fb778247a2ba8a9ea3cccfd83d44941b5d0739a2a5b73d44f43c02ae712e7c435b0057cc8218df7d5b7a5fa56b99e70d2d6ba61c4414a7d2dd20bb439ede4e256f9e40df382f5be68196698e8c8639305accfaf6d2640af6a0c5fb0d86f96b81694c90a90930de10776c2ba316b3017c9e34f723e83da511edad9cd4a85c2ecfa7f556eea0ed54e03a9cd9ca1676a13d270e53efcc646d0ef03ddcbf4efc84f534a2b6ac7b3702c3d2771c6d5937f3b29793922e07c4ffd7cbf3eeef813eb6e08396f512bfb9ebc28fd11ab8ff645a9c7c38242669f752c145da1f4ef89955c344f04d55fc5c757f10123fa291fb01e3129d61c39b889cd3174cddf2558a13fd8b219a18fe1c30787bbe31feca5c434b9a2759563011af37db6a2b56eb759c27719c8822af93846d57759627799eac3745916deb78c521298a555254795588341e26b3ad198711900bd866b5d8d6f96a25925a6405cb8a622d0032166fe32c2dc49ac7f9a6c8a006b15dc5559d4091d49bb448e22dace88ce3f5783b996424dc2aaf4daf7d18b117112993881eac44cb18ef121e85f311f6165051e288baa3f3d03ec20bf07e08607cfa8e5444c3153f60ffa79716c459750e87c355ef1bbc63f159194f09ff0a9e09e6cfa3d30c40f88007a9b3b071a339d8e18ed0c87d83b7c881630b42f6edec79143e181e6bd62bf43b3e9dfe04e11765e2440e0000');
INSERT INTO public."Document" VALUES ('e022dacc3d9202cec98c46a4457cd178bb85f4141bf6446a4d09acb177d9d423', 'fb81157aeb466d9bc5deba820dfafc9e95a19807b5be2c6154fabb76273af305', '\x1f8b0800000000000003358cc10ac32010057f45de59fa017e40af3df4584231ba69b79855747308c17f0fb6f438303307589ad62d28676970b2a564516a5e8b36b8c764512972a5a0b7ca2f96bfa239a7211c88b4b0f0e8e106b550b9fc105796d88c3725f94066de0d6b33e257bac082a56c7a0f6f5afd28752f04873c7f2828bac5f0e0b0b0c4e77780dea77e02647419aab2000000');
INSERT INTO public."Document" VALUES ('e4fd5be0f839a244b846b7f880d87f6e52b9517c9a02bd93a27b4ab75df1200d', '7132a8251b7a0a9451777b0607ca1a36f3fafb55b6d94c06ca8c5ac62f5bc1cd', '\x1f8b08000000000000039d565d4fe43a12fd2b25bfccae9469924ea73ff28618ae2ed2cc080decde870b428e5de97871ecacedd020d4ff7d554eba3bccce30779707204ee5d4a9af537e656864679509ac644d089d2fcfce5afb847286cfbced349eb5a26309ab95e1fa1f4e4fcc78d0dc7f67e6030fbd6725bbfa7a737d79717bf989254c34281e3d2bff7c654ab29205c78defac0b2c619a5748a0b793b323c81fe7dfbeb284490c5c91d1efb7b7d73733b80ae0502a87227808167e4a28016b801b1b1a74609dda2a3363fb64a4a1249aa0c2cb84c5d5e9e848e2fafce6664ae22a80e05a7b50c1a3aee18e45bf772c8127745e5903d92c9da533b86d7800e581cc3e3aa4e85096f0e5e21a7808e8830763e14063c2ac73365861f584d9f5e9e8a7cc08789ece971fd3d5c7f91aec133a2063d4e83d50f2263e781f9a09fe67bb55e63df0cfca0765b6601065e4ade98b197cb510acd5b0e33ee6056502dec2aec198751e0fc7aff8f011e5a4378fc6eede94c33ca109d6bda9c7e4eca7ccbe2197101a845d633582563e9490455633f8cdf646125da7fc2378b5355ccfd8fe3e76b454664b7d799f30ad5a157850d6d001bb51123f625da3082034f71e3d7087d060ef2811c227e0c86fed6c0b86b7e81390e885535d04016e2478d160cbfd0cce8db1237a8421b61edd13ba0f1eecce900fd5fa194bd87fe73342190b9db36d17c03a70e86def0446a31a836850cee00f6ab7d0e00b483b5885de1968f90b4855d7e806b2a141e54062ad8c8a8cc8ebb753763c08dbe2605bab6794e07a4de1790b63cec05883202d522304f08ddd4118bd3ba4f2d2cc916118be211743bc57a6b6ffcb4c24ec9353751c23bee5ca787212bf774f4ae0070f9dc32765fb48bbd318106c456f63ba67703e261a043703d3410e845668821f9f26e9482877a2e1668b31f3e3bf15178f5061d8211a18146dc6ee13d65a89ac6437b7e7b7979f2f63671adcdaa07840f9cf411058c94e7349a9e8bb21f0f17d6cb989c5fd345bac7c65d46034b324342c614f47d8a8342c613bacbc0af88e40b37dc204ef78a5b40a0a3dc152a3d13ffb841d5a6a7cc4e78066a4f6ca949d51985a5813f0391ce4e9cc3f2a3d00ecf709a3e2b85e8c33647aad9383873f8f2150373c749a0b64090b2a683c984ea68795ec3765a2604453a85e486de39c514b28d3f5e1260e570ce3a523685bfd0b45a0386d1f2606033c3f8de0e12896fe0bb615ba31ec83eebc61d971c75b0cd188a4e2d42b370d9f174b56b274be5ef2f9262f16325d094c17ab4a66f58a2fb382cbe53aadd6f3c56a5d735c8815e605af712d33acd2ba92b858ae72ea89c8f688c8e762b5d9cc97739e0bcc45b6c1ba10526ed67955e7329b578b9c57b958cc97f3f92add64d526dd4851add262b1cad7827a6290af91343ed14c098cb518deb09291843d58a3495fe32d001d2bd959ac15358140d785eff3b16b5e68613718ebf1c1d3daab12b88b56b406b5b58f1ebc6d711081bea391da59f7e8c1f601382d65bf4337a8ffafd84c1b634aeadd1619481e24719054cf5f686b0fc2f5b703dfbf03b9247595bd20999fb0bb4f98b0a68e72c4cae07a4cd871055cd05ef88eb644a1b94339befbbef5be28dff2201a56d65c7b4c186da59b4176873abddd4ac13ea2b9f441b53c202be70b6234ec81d16232b7a721d3b84523df1f30aa5f8bdc50816c0dc84503fea5adac9e4d16f071d3dc8da0778c25ac77eaa046e5d9d9d15befd42db69d8e5c079fad6af1368ee781c3617626b23605f811ee5f27bea77e1a515bdebd9b81e1e80781b6bc9b44d9ab83929e0d88ff6f94c7af7f04fad062885ad62bfa2d7c17ff586350844fb6a5cd474be220ed41693c49fbfd9e7e26dd7020f8a62b7eadba3f494918d1e06ec0386567f8e04d468ee58ba6feec55c93dfb8b293a30fc35608cf67863fc9dfb86956c91e579c165ba5a6faa8d5cae56e9224bd34c168b3acbf86659e78b6cb1c856eba2c83775ba149815c5322baa4555c8793a6c6657738123a090b8c96bb9a917cba5cc6a99173c2f8a9544cc79ba49f3792157225dac8b1c6b949b655ad5191659bd9e1759bac1259b70bc186f27071989b7ca0bdb9b1057ec4944ca2c613ba7c832a5bb4420e17cc0ad4352943461fec5076c1ff019453f2430ddff402a92e18a1fb1ffdd2b87f2a83abbddeebc0f0dddb1c4a48d0f05ff82814b1e8eabd30e40f4408ef451d8843502dd704768d4b6a15be4c0b145a9fa76f23c0a1f0e8f35ef35c59deef7ff01c2ee6882820e0000');
INSERT INTO public."Document" VALUES ('e4fd5be0f839a244b846b7f880d87f6e52b9517c9a02bd93a27b4ab75df1200d', '48a498fd3c268c4494b5b5c1c8826fa5f3ec646aa38eb95a455144d606f25687', '\x1f8b0800000000000003258cc10ac23010057f25bc73b0f77c80570f1ea5489a6ced4aba09c9162ca5ff2ed1e3c0cc1c60695ab7a09ca5c1c9969245a9792ddae01ea345a5c89582de2abf58e0b0a896e686c16bf2ed421fbf9644b0d09c536f0e449a59b82fe13ab550b9fc115796d88c3725f94066da0d6b33e257bac082a56c7a0f0badbe97ba1782439ede1414a745f7e030b3c4e76f80f31ccf2fada4ed07c5000000');
INSERT INTO public."Observation" VALUES ('e022dacc3d9202cec98c46a4457cd178bb85f4141bf6446a4d09acb177d9d423', 1, 'c0df94b3b61993609ffcd53d08e521a5', '2026-12-28 10:00:00.001+00', '2026-12-28 10:00:00.002+00', 'INSPECTED', 'FIRST_OBSERVATION', 1, '41335ad0789b9d677041001d54f11a96f341441785539f06ce155615b4b5d208', 'cde93fd9f466d1fd35a3557dee3a090325d7c04853efed960bf1e51f825109e6', '0.1.0', '91c2ab56cd8c253975bbff91745b4b1718a27ad35a693403c3a787c7d51ed1b8', 'fb81157aeb466d9bc5deba820dfafc9e95a19807b5be2c6154fabb76273af305', '\x7b22686561646c696e65223a224e6f207269736b207369676e616c732c20616e6420697473206f6e6520746f6f6c2061707065617273206f6e6c7920746f20726561642e222c227365766572697479223a6e756c6c2c226164646564223a302c2272656d6f766564223a302c226368616e676564223a302c2270726f626c656d223a6e756c6c7d', '\x1f8b08000000000000039d904d4bc3401086ffcb9c036d43bdecad8a620e1a688a975264dd9d9ac56427cc4c0221e4bf4b8c41f1a0c5e3cb33f3ccc7009ec359c10c206ab515307097ed8bc3737e5ddcee9f76872c7f8404acf7e8c11c4f0930d6d42dc19536be2e41b0430eda83896d552d5066d83076815ac95f04b943bfd3a56c2159ec302a717f6fa5fc09e736ab8162e6175859d19b79832f1da3158a731a1350b60ea7fb946d14c7a15130c7016ad4923c18f85887573e88a30e191228559be2f31be97a3dcd518cae7f10309bcd5502d4aaa31ac100bdc1987c93295125ab2a88fee1d9a6bf6918855a7678912add5ea652ac9ba9ed9fd2d338be033b2876b02e020000');
INSERT INTO public."Observation" VALUES ('e4fd5be0f839a244b846b7f880d87f6e52b9517c9a02bd93a27b4ab75df1200d', 1, '831916bfb564ca5c3f8df402fa19ab5d', '2026-12-28 10:00:00.004+00', '2026-12-28 10:00:00.005+00', 'INSPECTED', 'FIRST_OBSERVATION', 1, '41335ad0789b9d677041001d54f11a96f341441785539f06ce155615b4b5d208', 'cde93fd9f466d1fd35a3557dee3a090325d7c04853efed960bf1e51f825109e6', '0.1.0', '7132a8251b7a0a9451777b0607ca1a36f3fafb55b6d94c06ca8c5ac62f5bc1cd', '48a498fd3c268c4494b5b5c1c8826fa5f3ec646aa38eb95a455144d606f25687', '\x7b22686561646c696e65223a224e6f207269736b207369676e616c732c20616e6420697473206f6e6520746f6f6c2061707065617273206f6e6c7920746f20726561642e222c227365766572697479223a6e756c6c2c226164646564223a302c2272656d6f766564223a302c226368616e676564223a302c2270726f626c656d223a6e756c6c7d', '\x1f8b0800000000000003ad904d4bc4400c86ff4bce03bb2be2616eab28f6a085ede26559649c8976b09d94241d584affbbd45a140f0ae2f1e5499e7c0c10383e2bd801449df602166e8a5db57f2c2fabebddc3765f94f760c0858001ece16880b1a5bc045fbbf4b204c18c1cf50436f54db3409961c79823f5523e0972c6b0d5a56c2145ca9894f874eba4fe0ee736a791521116d838d1ab79834f1da3134a731a0d283b8fd37dca2e89e7d829d8c3002d6a4d012cbcafc3ab10c553460603b56a577d7ce36cbd9ee628267fba13b09b0b03d4aba716c102bdc268beb894a8915513457fd19c6f7ed2300af5ecf15f558a6d37b5fd517a1cc7370953e00f2d020000');
INSERT INTO public."Observation" VALUES ('e022dacc3d9202cec98c46a4457cd178bb85f4141bf6446a4d09acb177d9d423', 2, 'e30c10b3e360c2eb3c1e4fda4d0d4443', '2026-12-28 10:00:00.008+00', '2026-12-28 10:00:00.009+00', 'INSPECTED', 'UNCHANGED', 1, '41335ad0789b9d677041001d54f11a96f341441785539f06ce155615b4b5d208', 'cde93fd9f466d1fd35a3557dee3a090325d7c04853efed960bf1e51f825109e6', '0.1.0', '91c2ab56cd8c253975bbff91745b4b1718a27ad35a693403c3a787c7d51ed1b8', 'fb81157aeb466d9bc5deba820dfafc9e95a19807b5be2c6154fabb76273af305', '\x7b22686561646c696e65223a224e6f207269736b207369676e616c7320616e64206e6f206368616e67652073696e636520746865206c61737420636865636b2c20616e6420697473206f6e6520746f6f6c2061707065617273206f6e6c7920746f20726561642e222c227365766572697479223a6e756c6c2c226164646564223a302c2272656d6f766564223a302c226368616e676564223a302c2270726f626c656d223a6e756c6c7d', '\x1f8b0800000000000003ad50cb4ec33010fc973da7d44ee23c7cab0aa23d500ec005d483636f48441247f6265255e5df510815882320ed6534bb333b7306e3ea92409ec193a2c18384a7c376b739dcde5c4300ca1834205f8e01386ced7801ba52ddeb05781cd1d57402d90d4d7321fd42f60ec7da0efebef0e846341b0209210b93150f5761f6c89964f35c31163ec3d7febe1bb123eb4e3be52b9010f32812cab034cb8bdc2469ca62ce1837222e3957795246318f639e66424479c9128d5c88848b222e840959063f5f5154db6e6f408266a6cce3222a129ee751c2f2b2d4464486652842ae0404d0284fdb25f31c60c9e95079db2d680a809cd23837494e755ebbba27902f6768912a3bfb7c14e0d6a6f6da8ee820808aa87ff8ec3d646cf621ecf4e9ce83e4510076206d5b0409f60da6e09b1659dbf875537bfa938c436f07a7f15fa508db7e3efba5e8719ade01bfc7efe997020000');
INSERT INTO public."RateLimit" VALUES ('bytes:37fcff24bf62035b2b08020afc08b4fecd4fcffce57ab23518e3561ff0fe76b9', 8, 1798612435659);
INSERT INTO public."Target" VALUES ('e4fd5be0f839a244b846b7f880d87f6e52b9517c9a02bd93a27b4ab75df1200d', 'mcp', 'https://moved.example/mcp', 1, 1, NULL, '\x7b226c69737473223a5b22746f6f6c732f6c697374222c227265736f75726365732f6c697374222c227265736f75726365732f74656d706c617465732f6c697374225d7d');
INSERT INTO public."Target" VALUES ('e022dacc3d9202cec98c46a4457cd178bb85f4141bf6446a4d09acb177d9d423', 'mcp', 'https://atlas.example/mcp', 2, 2, NULL, '\x7b226c69737473223a5b22746f6f6c732f6c697374222c227265736f75726365732f6c697374222c227265736f75726365732f74656d706c617465732f6c697374225d7d');
INSERT INTO public."Watch" VALUES ('50443fe0bf591458bacefb9f9f05d44e', 'e022dacc3d9202cec98c46a4457cd178bb85f4141bf6446a4d09acb177d9d423', '55f0c0d9a03e806ce83a69d7a1b24a6ee626eee5c7104e2c59fa5cf88d3d900e', '37fcff24bf62035b2b08020afc08b4fecd4fcffce57ab23518e3561ff0fe76b9', 3600, NULL, 'whsec_FQZdgWcH/21lPMueBBFvaPRzZ3Y3rz/B', 'standard', '2026-12-28 10:00:00.01+00', 'e30c10b3e360c2eb3c1e4fda4d0d4443', 0, 0, '2026-12-28 11:02:51.012+00', '2026-12-28 10:00:00.01+00');
INSERT INTO public._prisma_migrations VALUES ('74e57a8f-8707-405b-9987-97d77794e52d', 'b3e600c562b91e4f53683f79bb769eca8948e363e006e92542eefa5573ce196c', '2026-12-30 05:33:53.31399+00', '20261225205128_init', NULL, NULL, '2026-12-30 05:33:53.31399+00', 1);
INSERT INTO public._prisma_migrations VALUES ('4cd37010-1c23-4004-9b2f-e66bbe1390a3', 'd113b27f6cac0842a53e37b5946fceeb343ec58bbfdd98b4c961eacb1ff9d3e1', '2026-12-30 05:33:53.31399+00', '20261225210135_watches', NULL, NULL, '2026-12-30 05:33:53.31399+00', 1);
ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46
    ADD CONSTRAINT j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b
    ADD CONSTRAINT j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public."Delivery"
    ADD CONSTRAINT "Delivery_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Document"
    ADD CONSTRAINT "Document_pkey" PRIMARY KEY ("targetKey", hash);
ALTER TABLE ONLY public."Observation"
    ADD CONSTRAINT "Observation_pkey" PRIMARY KEY ("targetKey", seq);
ALTER TABLE ONLY public."RateLimit"
    ADD CONSTRAINT "RateLimit_pkey" PRIMARY KEY (key);
ALTER TABLE ONLY public."RegisteredChain"
    ADD CONSTRAINT "RegisteredChain_pkey" PRIMARY KEY (digest);
ALTER TABLE ONLY public."Target"
    ADD CONSTRAINT "Target_pkey" PRIMARY KEY (key);
ALTER TABLE ONLY public."Watch"
    ADD CONSTRAINT "Watch_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX archive_i1 ON pgboss.archive USING btree (archived_on);
CREATE UNIQUE INDEX j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46_i1 ON pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46_i2 ON pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46_i3 ON pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46_i4 ON pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46_i5 ON pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b_i1 ON pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b_i2 ON pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b_i3 ON pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b_i4 ON pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b_i5 ON pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE INDEX "Delivery_dueAt_idx" ON public."Delivery" USING btree ("dueAt");
CREATE INDEX "Delivery_watchId_createdAt_idx" ON public."Delivery" USING btree ("watchId", "createdAt");
CREATE UNIQUE INDEX "Observation_id_key" ON public."Observation" USING btree (id);
CREATE INDEX "Observation_targetKey_driftStatus_seq_idx" ON public."Observation" USING btree ("targetKey", "driftStatus", seq);
CREATE INDEX "RegisteredChain_clientKey_idx" ON public."RegisteredChain" USING btree ("clientKey");
CREATE INDEX "RegisteredChain_expiresAt_idx" ON public."RegisteredChain" USING btree ("expiresAt");
CREATE INDEX "RegisteredChain_rootKey_leafKey_idx" ON public."RegisteredChain" USING btree ("rootKey", "leafKey");
CREATE INDEX "Watch_clientKey_idx" ON public."Watch" USING btree ("clientKey");
CREATE INDEX "Watch_dueAt_idx" ON public."Watch" USING btree ("dueAt");
CREATE INDEX "Watch_targetKey_idx" ON public."Watch" USING btree ("targetKey");
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b_pkey;
ALTER TABLE ONLY pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j57abb48f8949bee6551448090bb00c38451132ea58c2ec4798909f46
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j8d2fec23f5af168fb24f3b10512b7f358598fbc36740946a6417610b
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public."Delivery"
    ADD CONSTRAINT "Delivery_watchId_fkey" FOREIGN KEY ("watchId") REFERENCES public."Watch"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Document"
    ADD CONSTRAINT "Document_targetKey_fkey" FOREIGN KEY ("targetKey") REFERENCES public."Target"(key) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Observation"
    ADD CONSTRAINT "Observation_targetKey_fkey" FOREIGN KEY ("targetKey") REFERENCES public."Target"(key) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Watch"
    ADD CONSTRAINT "Watch_targetKey_fkey" FOREIGN KEY ("targetKey") REFERENCES public."Target"(key) ON UPDATE CASCADE ON DELETE CASCADE;
