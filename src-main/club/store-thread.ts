import { workerData } from 'node:worker_threads'
import { copyJobs } from './backups/copy-jobs'
import { serve } from '../threads/serve'
import { storeJobs } from './records/store-jobs'

serve({ ...storeJobs(workerData), ...copyJobs(workerData) })
