BEGIN TRANSACTION;
CREATE TABLE answer_tags (
	tag TEXT NOT NULL, 
	position TEXT NOT NULL, 
	PRIMARY KEY (tag, position), 
	FOREIGN KEY(position) REFERENCES answers (position) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE answers (
	id TEXT NOT NULL, 
	position TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	question_id TEXT, 
	fingerprint TEXT NOT NULL, 
	interaction_id TEXT, 
	route TEXT, 
	model TEXT, 
	action TEXT, 
	outcome BOOLEAN, 
	human_eval BOOLEAN NOT NULL, 
	dated BOOLEAN NOT NULL, 
	errors JSON NOT NULL, 
	metadata JSON NOT NULL, 
	tool_calls JSON NOT NULL, 
	parts JSON NOT NULL, 
	citations JSON NOT NULL, 
	asides JSON NOT NULL, 
	gap JSON, 
	structured_output JSON, 
	text TEXT NOT NULL, 
	prompt TEXT, history JSON DEFAULT '[]' NOT NULL, stage TEXT DEFAULT 'answer' NOT NULL, in_doubt BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (position), 
	FOREIGN KEY(question_id) REFERENCES questions (id) ON DELETE CASCADE, 
	UNIQUE (fingerprint)
);
INSERT INTO "answers" VALUES('repaired','2026120109000000000063bc82a7e46d','2026-12-01 09:00:00.000000','1a328ce8a374d9f5','63bc82a7e46d54317239e9f591f71c20','repaired',NULL,NULL,'modify',0,1,1,'{}','{}','[]','[]','[]','[]',NULL,NULL,'The East had 5,480 orders and 94 refunds.',NULL,'[{"role": "user", "text": "How did the West do?"}, {"role": "assistant", "text": "It did well."}]','answer',0);
INSERT INTO "answers" VALUES('doubted','202612010901000000004ef09f52aa35','2026-12-01 09:01:00.000000','7070af535bcc6bd6','4ef09f52aa354333ba7ef2403e69665e','doubted',NULL,NULL,'flag',0,0,1,'{}','{}','[]','[]','[]','[]',NULL,NULL,'94 refunds.',NULL,'[]','answer',1);
INSERT INTO "answers" VALUES('refused','20261201090200000000d60526aed8b7','2026-12-01 09:02:00.000000','30b1a674c7ae4ad9','d60526aed8b7ce1d3e8079275008460f','refused',NULL,NULL,'block',0,0,1,'{}','{}','[{"name": "drop_table", "arguments": {"name": "orders"}}]','[]','[]','[]',NULL,NULL,'',NULL,'[]','tool_call',0);
CREATE TABLE deleted_answers (
	fingerprint TEXT NOT NULL, 
	PRIMARY KEY (fingerprint)
);
CREATE TABLE eval_tags (
	tag TEXT NOT NULL, 
	position TEXT NOT NULL, 
	PRIMARY KEY (tag, position), 
	FOREIGN KEY(position) REFERENCES evals (position) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE evals (
	id TEXT NOT NULL, 
	position TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	question_id TEXT, 
	answer_id TEXT, 
	source_id TEXT, 
	evaluator_name TEXT NOT NULL, 
	human_eval BOOLEAN NOT NULL, 
	outcome BOOLEAN NOT NULL, 
	latest BOOLEAN NOT NULL, 
	category TEXT, 
	policy TEXT, 
	revision TEXT, 
	critique TEXT, 
	eval_prompt TEXT, 
	labels JSON NOT NULL, 
	findings JSON NOT NULL, 
	details JSON NOT NULL, in_doubt BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (position), 
	FOREIGN KEY(question_id) REFERENCES questions (id) ON DELETE CASCADE, 
	FOREIGN KEY(answer_id) REFERENCES answers (id) ON DELETE CASCADE, 
	FOREIGN KEY(source_id) REFERENCES sources (id) ON DELETE CASCADE
);
INSERT INTO "evals" VALUES('f45b7110-a4bd-403c-b5c3-e76a4c90a3d5','2026120109000000000063bc82a7e46de76a4c90a3d5','2026-12-01 09:00:00.000000','1a328ce8a374d9f5','repaired',NULL,'numbers',0,0,1,'contradicted','support','7c1d0e5a9b42',NULL,NULL,'[]','[{"start": 13, "end": 18, "text": "5,480", "category": "contradicted", "correction": "5,408"}, {"start": 30, "end": 32, "text": "94", "category": "unsupported", "sure": false}]','{"claims": [{"start": 13, "end": 18, "text": "5,480", "kind": "number", "status": "contradicted", "source": "1", "place": "East, orders", "evidence": "5408", "formula": null, "location": {"row": 0, "column": "orders", "source_index": 0}, "sure": true}], "repair": {"edits": [{"start": 13, "end": 18, "replacement": "5,408"}]}}',0);
INSERT INTO "evals" VALUES('a25796ca-782f-46bf-9689-7e10cccae094','202612010901000000004ef09f52aa357e10cccae094','2026-12-01 09:01:00.000000','7070af535bcc6bd6','doubted',NULL,'numbers',0,0,1,'unsupported','support','7c1d0e5a9b42',NULL,NULL,'[]','[{"start": 0, "end": 2, "text": "94", "category": "unsupported", "sure": false}]','{}',1);
INSERT INTO "evals" VALUES('993d47e5-5f95-4539-9a2d-fa49d0d08c3d','20261201090200000000d60526aed8b7fa49d0d08c3d','2026-12-01 09:02:00.000000','30b1a674c7ae4ad9','refused',NULL,'tools',0,0,1,'forbidden_tool','support','7c1d0e5a9b42',NULL,NULL,'[]','[]','{}',0);
INSERT INTO "evals" VALUES('3c7e89ca-9e65-4dd5-9527-115c4f7d27bd','2026120109000000000063bc82a7e46d115c4f7d27bd','2026-12-29 03:58:18.194333','1a328ce8a374d9f5','repaired',NULL,'first',1,0,1,NULL,NULL,NULL,'Two digits are swapped.',NULL,'[]','[]','{}',0);
INSERT INTO "evals" VALUES('af3567bd-e86d-47aa-86d1-018e6ea44cde','2026120109000000000063bc82a7e46d018e6ea44cde','2026-12-29 03:58:18.194333','1a328ce8a374d9f5','repaired',NULL,'second',1,1,1,NULL,NULL,NULL,NULL,NULL,'[]','[]','{}',0);
INSERT INTO "evals" VALUES('e877a562-9639-48bc-8886-149cd75e9b31','202612010901000000004ef09f52aa35149cd75e9b31','2026-12-29 03:58:18.194333','7070af535bcc6bd6','doubted',NULL,'first',1,1,0,NULL,NULL,NULL,NULL,NULL,'[]','[]','{}',0);
CREATE TABLE guardrails_schema (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT guardrails_schema_pkc PRIMARY KEY (version_num)
);
INSERT INTO "guardrails_schema" VALUES('2');
CREATE TABLE question_tags (
	tag TEXT NOT NULL, 
	position TEXT NOT NULL, 
	PRIMARY KEY (tag, position), 
	FOREIGN KEY(position) REFERENCES questions (position) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE questions (
	id TEXT NOT NULL, 
	position TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	model_written BOOLEAN NOT NULL, 
	metadata JSON NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (position)
);
INSERT INTO "questions" VALUES('30b1a674c7ae4ad9','2026120109020000000030b1a674c7ae4ad9','2026-12-01 09:02:00.000000',0,'{}','Clean up.');
INSERT INTO "questions" VALUES('7070af535bcc6bd6','202612010901000000007070af535bcc6bd6','2026-12-01 09:01:00.000000',0,'{}','Any refunds?');
INSERT INTO "questions" VALUES('1a328ce8a374d9f5','202612010900000000001a328ce8a374d9f5','2026-12-01 09:00:00.000000',0,'{}','And the East?');
CREATE TABLE source_tags (
	tag TEXT NOT NULL, 
	position TEXT NOT NULL, 
	PRIMARY KEY (tag, position), 
	FOREIGN KEY(position) REFERENCES sources (position) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE sources (
	id TEXT NOT NULL, 
	position TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	question_id TEXT, 
	answer_id TEXT, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	rank BIGINT, 
	ranking_score DOUBLE, 
	captured_at DATETIME, 
	metadata JSON NOT NULL, 
	document_id TEXT, 
	title TEXT, 
	url TEXT, 
	text TEXT, 
	page JSON, 
	rows JSON, 
	PRIMARY KEY (id), 
	UNIQUE (position), 
	FOREIGN KEY(question_id) REFERENCES questions (id) ON DELETE CASCADE, 
	FOREIGN KEY(answer_id) REFERENCES answers (id) ON DELETE CASCADE
);
INSERT INTO "sources" VALUES('51db4c152d72caaf6120c31f45c5f761','2026120109000000000063bc82a7e46d00000000','2026-12-01 09:00:00.000000','1a328ce8a374d9f5','repaired','sql','live',NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL,'[{"region": "East", "orders": 5408}]');
INSERT INTO "sources" VALUES('ebdf71a7df348501ced12df3df1a77f9','202612010901000000004ef09f52aa3500000000','2026-12-01 09:01:00.000000','7070af535bcc6bd6','doubted','document','live',NULL,NULL,NULL,'{}',NULL,NULL,NULL,'Refunds were rare.',NULL,NULL);
CREATE INDEX questions_by_model_written ON questions (model_written, position);
CREATE INDEX ix_question_tags_position ON question_tags (position);
CREATE INDEX answers_by_interaction_id ON answers (interaction_id, position);
CREATE INDEX answers_by_question_id ON answers (question_id, position);
CREATE INDEX answers_by_route ON answers (route, position);
CREATE INDEX answers_by_model ON answers (model, position);
CREATE INDEX answers_by_action ON answers (action, position);
CREATE INDEX answers_by_outcome ON answers (outcome, position);
CREATE INDEX answers_by_human_eval ON answers (human_eval, position);
CREATE INDEX answers_by_human_eval_outcome ON answers (human_eval, outcome, position);
CREATE INDEX ix_answer_tags_position ON answer_tags (position);
CREATE INDEX sources_by_question_id ON sources (question_id, position);
CREATE INDEX sources_by_answer_id ON sources (answer_id, position);
CREATE INDEX sources_by_document_id ON sources (document_id, position);
CREATE INDEX sources_by_kind ON sources (kind, position);
CREATE INDEX sources_by_status ON sources (status, position);
CREATE INDEX ix_source_tags_position ON source_tags (position);
CREATE INDEX evals_by_question_id ON evals (question_id, position);
CREATE INDEX evals_by_answer_id ON evals (answer_id, position);
CREATE INDEX evals_by_source_id ON evals (source_id, position);
CREATE INDEX evals_by_category ON evals (category, position);
CREATE INDEX evals_by_human_eval ON evals (human_eval, position);
CREATE INDEX evals_by_outcome ON evals (outcome, position);
CREATE INDEX evals_by_evaluator_name ON evals (evaluator_name, position);
CREATE INDEX evals_by_evaluator_name_outcome ON evals (evaluator_name, outcome, position);
CREATE INDEX evals_by_policy ON evals (policy, position);
CREATE INDEX evals_by_revision ON evals (revision, position);
CREATE INDEX ix_eval_tags_position ON eval_tags (position);
CREATE INDEX answers_by_stage ON answers (stage, position);
CREATE INDEX answers_by_in_doubt ON answers (in_doubt, position);
COMMIT;
