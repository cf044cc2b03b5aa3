import { z } from 'zod';

// Otherwise zod tries eval as its first schema is made, and the page's security policy reports it.
z.config({ jitless: true });
